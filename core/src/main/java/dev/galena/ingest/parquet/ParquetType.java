package dev.galena.ingest.parquet;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Flat;
import dev.galena.column.Interval;
import dev.galena.column.Longs;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;
import dev.galena.column.nested.Json;
import dev.galena.function.nested.JsonReader;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.Utf8;
import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.LogicalType.TimeUnit;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.schema.ColumnSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.UUID;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/// The SQL type of a Parquet column, and how stored values become its values.
///
/// @param rounds whether converting some stored values drops digits below a microsecond
record ParquetType(SqlType sql, Conversion conversion, Predicate<Flat> rounds) {
  private static final long MICROS_PER_DAY = 86_400_000_000L;
  private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;
  private static final long MAX_DAYS = Long.MAX_VALUE / MICROS_PER_DAY - 1;
  private static final long MAX_MICROS = MAX_DAYS * MICROS_PER_DAY;

  /// Takes values as [PlainValues] gives them, and may overwrite them. A refusal's message
  /// continues a sentence that starts with the column.
  @FunctionalInterface
  interface Conversion {
    Flat apply(Flat stored, Scratch scratch);
  }

  private ParquetType(SqlType sql, Conversion conversion) {
    this(sql, conversion, _ -> false);
  }

  static ParquetType of(String file, ColumnSchema column) {
    PhysicalType stored = column.type();
    return switch (column.logicalType()) {
      case null -> unannotated(stored);
      case LogicalType.NullType _, LogicalType.StringType _, LogicalType.EnumType _ ->
          unannotated(stored);
      case LogicalType.JsonType _ ->
          new ParquetType(SqlType.JSON, (values, _) -> json(checkedText((Texts) values)));
      case LogicalType.IntType(int bits, boolean signed) -> integer(bits, signed);
      case LogicalType.DecimalType(int scale, int precision)
          when precision <= SqlType.MAX_PRECISION ->
          decimal(SqlType.decimal(precision, scale));
      case LogicalType.DateType _ -> bounded(SqlType.DATE, MAX_DAYS);
      case LogicalType.TimestampType(boolean instant, TimeUnit unit) ->
          timestamp(instant ? SqlType.TIMESTAMPTZ : SqlType.TIMESTAMP, unit);
      case LogicalType.TimeType(_, TimeUnit unit) ->
          each(SqlType.VARCHAR, (values, row) -> timeOfDay(((Longs) values).values()[row], unit));
      case LogicalType.UuidType _ -> each(SqlType.UUID, ParquetType::uuid);
      case LogicalType.IntervalType _ -> each(SqlType.INTERVAL, ParquetType::interval);
      case LogicalType.Float16Type _ ->
          each(
              SqlType.REAL,
              (values, row) -> (double) Float.float16ToFloat(bytes(values, row).getShort()));
      case LogicalType other ->
          throw BadInput.unsupported(
              file,
              "column %s is %s, which cannot be loaded yet."
                  .formatted(column.name(), describe(other)));
    };
  }

  private static String describe(LogicalType type) {
    return type instanceof LogicalType.DecimalType(int scale, int precision)
        ? "DECIMAL(" + precision + ", " + scale + ")"
        : type.getClass().getSimpleName().replace("Type", "").toUpperCase(Locale.ROOT);
  }

  private static ParquetType unannotated(PhysicalType stored) {
    return switch (stored) {
      case BOOLEAN -> same(SqlType.BOOLEAN);
      case INT32 -> same(SqlType.INTEGER);
      case INT64 -> same(SqlType.BIGINT);
      case FLOAT -> same(SqlType.REAL);
      case DOUBLE -> same(SqlType.DOUBLE);
      case INT96 ->
          new ParquetType(SqlType.TIMESTAMP, ParquetType::int96, ParquetType::int96Rounds);
      case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY ->
          new ParquetType(SqlType.VARCHAR, (values, _) -> checkedText((Texts) values));
    };
  }

  private static ParquetType same(SqlType type) {
    return new ParquetType(type, (values, _) -> values);
  }

  private static ParquetType integer(int bits, boolean signed) {
    if (signed) {
      return same(bits <= 16 ? SqlType.SMALLINT : bits == 32 ? SqlType.INTEGER : SqlType.BIGINT);
    }
    return switch (bits) {
      case 8 -> same(SqlType.SMALLINT);
      case 16 -> same(SqlType.INTEGER);
      case 32 ->
          new ParquetType(SqlType.BIGINT, (values, _) -> map(values, value -> value & 0xFFFFFFFFL));
      default ->
          new ParquetType(
              SqlType.decimal(20, 0),
              (values, scratch) -> {
                long[] highs = scratch.longs(values.rows());
                Arrays.fill(highs, 0, values.rows(), 0);
                return new Wides(highs, ((Longs) values).values(), values.rows());
              });
    };
  }

  private static ParquetType decimal(SqlType type) {
    BigInteger limit = BigInteger.TEN.pow(type.precision());
    Conversion fromBytes =
        each(
                type,
                (values, row) -> {
                  BigInteger unscaled =
                      values instanceof Texts texts
                          ? new BigInteger(texts.bytes(), texts.offsets()[row], texts.length(row))
                          : BigInteger.valueOf(((Longs) values).values()[row]);
                  if (unscaled.abs().compareTo(limit) >= 0) {
                    throw outOfRange(unscaled, type);
                  }
                  return new BigDecimal(unscaled, type.scale());
                })
            .conversion;
    return new ParquetType(
        type,
        (values, scratch) ->
            values instanceof Longs && type.physical() == Physical.LONG
                ? within(values, limit.longValue() - 1, type)
                : fromBytes.apply(values, scratch));
  }

  private static ParquetType timestamp(SqlType type, TimeUnit unit) {
    return switch (unit) {
      case MILLIS ->
          new ParquetType(
              type,
              (values, _) -> map(within(values, MAX_MICROS / 1000, type), millis -> millis * 1000));
      case MICROS -> bounded(type, MAX_MICROS);
      case NANOS ->
          new ParquetType(
              type,
              (values, _) -> map(values, nanos -> Math.floorDiv(nanos, 1000)),
              values ->
                  Arrays.stream(((Longs) values).values(), 0, values.rows())
                      .anyMatch(nanos -> nanos % 1000 != 0));
    };
  }

  /// Nanoseconds of the day, then the Julian day.
  private static Flat int96(Flat stored, Scratch scratch) {
    long[] micros = scratch.longs(stored.rows());
    for (int row = 0; row < stored.rows(); row++) {
      ByteBuffer value = bytes(stored, row);
      long ofDay = Math.floorDiv(value.getLong(), 1000);
      // Spark lets far years wrap around as it writes, and the same wrapping restores them.
      micros[row] = (value.getInt() - JULIAN_DAY_OF_EPOCH) * MICROS_PER_DAY + ofDay;
    }
    return within(new Longs(micros, stored.rows()), MAX_MICROS, SqlType.TIMESTAMP);
  }

  private static boolean int96Rounds(Flat stored) {
    return IntStream.range(0, stored.rows())
        .anyMatch(row -> bytes(stored, row).getLong() % 1000 != 0);
  }

  private static String timeOfDay(long value, TimeUnit unit) {
    long nanos =
        switch (unit) {
          case MILLIS -> value * 1_000_000;
          case MICROS -> value * 1000;
          case NANOS -> value;
        };
    return nanos == MICROS_PER_DAY * 1000
        ? "24:00:00"
        : DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofNanoOfDay(nanos));
  }

  private static UUID uuid(Flat values, int row) {
    ByteBuffer value = bytes(values, row).order(ByteOrder.BIG_ENDIAN);
    return new UUID(value.getLong(), value.getLong());
  }

  private static Flat json(Texts texts) {
    JsonReader reader = new JsonReader(true);
    VectorBuilder values = new VectorBuilder(Physical.TEXT);
    for (int row = 0; row < texts.rows(); row++) {
      Json value = reader.read(texts.bytes(), texts.offsets()[row], texts.offsets()[row + 1]);
      if (value == null) {
        throw new GalenaException(
            SqlState.INVALID_TEXT_REPRESENTATION,
            "holds %s, which is not JSON.%s"
                .formatted(BadInput.quote(texts.get(row)), reader.advice()));
      }
      value.appendTo(values);
    }
    return (Flat) values.build();
  }

  private static Interval interval(Flat values, int row) {
    ByteBuffer value = bytes(values, row);
    return new Interval(
        value.getInt(), value.getInt(), Integer.toUnsignedLong(value.getInt()) * 1000);
  }

  private static Texts checkedText(Texts texts) {
    byte[] bytes = texts.bytes();
    int[] offsets = texts.offsets();
    int end = offsets[texts.rows()];
    // Checked as one text, in which no value may start inside a character.
    boolean valid = Utf8.firstInvalid(bytes, offsets[0], end) < 0;
    for (int row = 0; row < texts.rows() && offsets[row] < end; row++) {
      valid &= (bytes[offsets[row]] & 0xC0) != 0x80;
    }
    if (!valid) {
      throw new GalenaException(
          SqlState.FEATURE_NOT_SUPPORTED,
          "holds bytes that are not UTF-8 text, and BINARY cannot be loaded yet.");
    }
    return texts;
  }

  private static ParquetType bounded(SqlType type, long limit) {
    return new ParquetType(type, (values, _) -> within(values, limit, type));
  }

  private static Flat within(Flat stored, long limit, SqlType type) {
    long[] values = ((Longs) stored).values();
    for (int row = 0, rows = stored.rows(); row < rows; row++) {
      if (values[row] > limit || values[row] < -limit) {
        throw outOfRange(values[row], type);
      }
    }
    return stored;
  }

  private static GalenaException outOfRange(Number stored, SqlType type) {
    return new GalenaException(
        SqlState.NUMERIC_VALUE_OUT_OF_RANGE,
        "stores %s, which is infinite or outside the range of %s.".formatted(stored, type));
  }

  private static Flat map(Flat stored, LongUnaryOperator function) {
    long[] values = ((Longs) stored).values();
    for (int row = 0, rows = stored.rows(); row < rows; row++) {
      values[row] = function.applyAsLong(values[row]);
    }
    return stored;
  }

  private static ByteBuffer bytes(Flat stored, int row) {
    Texts texts = (Texts) stored;
    return ByteBuffer.wrap(texts.bytes(), texts.offsets()[row], texts.length(row))
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  @FunctionalInterface
  private interface ValueReader {
    Object read(Flat stored, int row);
  }

  /// Converts through an object for each value, which serves the rarer types.
  private static ParquetType each(SqlType type, ValueReader reader) {
    return new ParquetType(
        type,
        (stored, _) -> {
          VectorBuilder values = new VectorBuilder(type.physical());
          for (int row = 0; row < stored.rows(); row++) {
            Values.append(values, type, reader.read(stored, row));
          }
          return (Flat) values.build();
        });
  }
}
