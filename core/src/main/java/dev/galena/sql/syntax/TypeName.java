package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.sql.operator.Positions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/// A type as it was written.
///
/// @param sized false for a bare DECIMAL or NUMERIC, which in a cast keeps an exact number's digits
/// @param limit the most characters of a text, or digits of a time's fraction, if that was written
record TypeName(SqlType type, boolean sized, @Nullable Integer limit) {
  private static final int FRACTION_DIGITS = 6;
  private static final SqlType BARE_DECIMAL = SqlType.decimal(SqlType.MAX_PRECISION, 9);
  private static final Map<String, SqlType> TYPES = new HashMap<>();
  private static final Set<String> OTHER_TYPES =
      TokenCursor.words(
          "bigserial bit blob bpchar bytea char character hugeint inet map money row serial struct"
              + " time timetz tinyint ubigint uinteger varbinary xml");

  static {
    name(SqlType.BOOLEAN, "boolean", "bool");
    name(SqlType.SMALLINT, "smallint", "int2");
    name(SqlType.INTEGER, "integer", "int", "int4");
    name(SqlType.BIGINT, "bigint", "int8", "long");
    name(SqlType.REAL, "real", "float4");
    name(SqlType.DOUBLE, "double", "double precision", "float8", "float");
    name(BARE_DECIMAL, "decimal", "numeric", "dec");
    name(SqlType.VARCHAR, "varchar", "text", "character varying", "char varying", "string");
    name(SqlType.DATE, "date");
    name(SqlType.TIMESTAMP, "timestamp", "timestamp without time zone", "datetime");
    name(SqlType.TIMESTAMPTZ, "timestamptz", "timestamp with time zone");
    name(SqlType.INTERVAL, "interval");
    name(SqlType.UUID, "uuid");
    name(SqlType.JSON, "json", "jsonb");
  }

  TypeName(SqlType type) {
    this(type, true, null);
  }

  private static void name(SqlType type, String... names) {
    List.of(names).forEach(name -> TYPES.put(name, type));
  }

  static TypeName of(Token start, String written, List<String> sizes) {
    String name = Names.fold(written);
    SqlType type = TYPES.get(name);
    if (type == null) {
      String advice =
          name.startsWith("time")
              ? " For the time of day, write to_char(t, 'HH24:MI') or t - date_trunc('day', t)."
              : "";
      throw OTHER_TYPES.contains(Names.fold(start.image))
          ? Tokens.error(
              start,
              SqlState.FEATURE_NOT_SUPPORTED,
              "The type " + written + " is not supported." + advice)
          : Tokens.error(
              start,
              SqlState.UNDEFINED_OBJECT,
              "There is no type " + written + "." + Names.suggestion(name, TYPES.keySet()));
    }
    if (sizes.isEmpty()) {
      return new TypeName(type, !type.equals(BARE_DECIMAL), null);
    }
    int size = size(start, sizes.getFirst());
    if (type.equals(BARE_DECIMAL)) {
      int scale = sizes.size() > 1 ? size(start, sizes.getLast()) : 0;
      return new TypeName(Positions.at(Tokens.position(start), () -> SqlType.decimal(size, scale)));
    }
    boolean timestamp = name.startsWith("timestamp");
    if (sizes.size() == 1 && (timestamp ? size <= FRACTION_DIGITS : type.equals(SqlType.VARCHAR))) {
      return new TypeName(type, true, timestamp && size == FRACTION_DIGITS ? null : size);
    }
    if (sizes.size() == 1 && name.equals("float") && size >= 1 && size <= 53) {
      return new TypeName(size <= 24 ? SqlType.REAL : SqlType.DOUBLE);
    }
    throw Positions.unsupported(
        Tokens.position(start), "The type " + written + "(" + String.join(", ", sizes) + ")");
  }

  /// An array of this type.
  TypeName array(Token start) {
    return new TypeName(Positions.at(Tokens.position(start), type::array), sized, limit);
  }

  /// The type of a table's column. A length is no limit there, and a time keeps every digit.
  SqlType stored(SqlParserPos position) {
    SqlType scalar = type.isArray() ? type.element() : type;
    if (limit != null && scalar.isTime()) {
      throw Positions.unsupported(position, "A column of type " + scalar + "(" + limit + ")");
    }
    return type;
  }

  private static int size(Token start, String digits) {
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException _) {
      throw Tokens.error(start, SqlState.SYNTAX_ERROR, digits + " is no size of a type.");
    }
  }

  /// The name that PostgreSQL gives to a column of this type that has no better one.
  String columnName() {
    return switch (type.kind()) {
      case BOOLEAN -> "bool";
      case SMALLINT -> "int2";
      case INTEGER -> "int4";
      case BIGINT -> "int8";
      case REAL -> "float4";
      case DOUBLE -> "float8";
      case DECIMAL -> "numeric";
      case VARCHAR -> "text";
      case DATE, TIMESTAMP, TIMESTAMPTZ, INTERVAL, UUID, JSON -> Names.fold(type.toString());
      case ARRAY -> new TypeName(type.element()).columnName();
    };
  }
}
