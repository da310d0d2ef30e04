package dev.galena.function;

import dev.galena.column.Constant;
import dev.galena.column.Doubles;
import dev.galena.column.Flat;
import dev.galena.column.Interval;
import dev.galena.column.Longs;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.Wides;
import dev.galena.function.text.Span;
import java.time.DateTimeException;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/// A cursor over arguments without NULLs, for functions that work a row at a time.
public final class Row {
  private final Flat[] columns;

  /// For each argument, 0 if it is constant and all ones otherwise, to be ANDed with the position.
  private final int[] strides;

  private final int rows;
  private int position = -1;

  public Row(Arguments arguments) {
    rows = arguments.rows();
    columns = new Flat[arguments.vectors().size()];
    strides = new int[columns.length];
    for (int index = 0; index < columns.length; index++) {
      Vector vector = arguments.vectors().get(index);
      strides[index] = vector instanceof Constant ? 0 : -1;
      Vector values = vector instanceof Constant constant ? constant.value() : vector;
      columns[index] = (Flat) values.flatten(arguments.scratch());
    }
  }

  /// A strict function that returns an object as in [Values], or null, for each row.
  public static Implementation each(CallSite site, Function<Row, @Nullable Object> function) {
    SqlType type = site.result();
    return Implementation.of(arguments -> {
      VectorBuilder builder = new VectorBuilder(type.physical());
      try {
        for (Row row = new Row(arguments); row.next(); ) {
          Values.append(builder, type, function.apply(row));
        }
      } catch (ArithmeticException | DateTimeException _) {
        throw Limits.exceeded(type);
      }
      Vector result = builder.build();
      if (type.isTime() && result instanceof Longs times) {
        Limits.of(type).check(times.values(), times.rows());
      }
      return result;
    });
  }

  /// A strict function that returns a long for each row.
  public static Implementation eachLong(ToLongFunction<Row> function) {
    return Implementation.of(arguments -> {
      long[] results = arguments.scratch().longs(arguments.rows());
      for (Row row = new Row(arguments); row.next(); ) {
        results[row.position] = function.applyAsLong(row);
      }
      return new Longs(results, arguments.rows());
    });
  }

  public boolean next() {
    return ++position < rows;
  }

  public boolean has(int index) {
    return index < columns.length;
  }

  public long integer(int index) {
    return ((Longs) columns[index]).values()[position & strides[index]];
  }

  public double number(int index) {
    return ((Doubles) columns[index]).values()[position & strides[index]];
  }

  public String text(int index) {
    return ((Texts) columns[index]).get(position & strides[index]);
  }

  public Span span(int index) {
    return Span.of((Texts) columns[index], position & strides[index]);
  }

  public Interval interval(int index) {
    Wides wides = (Wides) columns[index];
    int row = position & strides[index];
    return Interval.fromHalves(wides.highs()[row], wides.lows()[row]);
  }

  public Object value(int index, SqlType type) {
    return Objects.requireNonNull(Values.get(type, columns[index], position & strides[index]));
  }
}
