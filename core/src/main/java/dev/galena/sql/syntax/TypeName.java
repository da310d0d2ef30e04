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

/// A type as it was written.
///
/// @param sized false for a bare DECIMAL or NUMERIC, which in a cast keeps an exact number's digits
record TypeName(SqlType type, boolean sized) {
  private static final SqlType BARE_DECIMAL = SqlType.decimal(SqlType.MAX_PRECISION, 9);
  private static final Map<String, SqlType> TYPES = new HashMap<>();
  private static final Set<String> OTHER_TYPES =
      Set.of(
          ("bigserial,bit,blob,bpchar,bytea,char,character,inet,money,serial,time,timetz,time"
                  + " with time zone,time without time zone,varbinary,xml")
              .split(","));

  static {
    name(SqlType.BOOLEAN, "boolean", "bool");
    name(SqlType.SMALLINT, "smallint", "int2");
    name(SqlType.INTEGER, "integer", "int", "int4");
    name(SqlType.BIGINT, "bigint", "int8");
    name(SqlType.REAL, "real", "float4");
    name(SqlType.DOUBLE, "double", "double precision", "float8", "float");
    name(BARE_DECIMAL, "decimal", "numeric", "dec");
    name(SqlType.VARCHAR, "varchar", "text", "character varying", "char varying");
    name(SqlType.DATE, "date");
    name(SqlType.TIMESTAMP, "timestamp", "timestamp without time zone");
    name(SqlType.TIMESTAMPTZ, "timestamptz", "timestamp with time zone");
    name(SqlType.INTERVAL, "interval");
    name(SqlType.UUID, "uuid");
    name(SqlType.JSON, "json", "jsonb");
  }

  TypeName(SqlType type) {
    this(type, true);
  }

  private static void name(SqlType type, String... names) {
    List.of(names).forEach(name -> TYPES.put(name, type));
  }

  static TypeName of(Token start, String written, List<String> sizes) {
    String name = Names.fold(written);
    SqlType type = TYPES.get(name);
    if (type == null) {
      throw OTHER_TYPES.contains(name)
          ? Positions.unsupported(Tokens.position(start), "The type " + written)
          : Tokens.error(
              start,
              SqlState.UNDEFINED_OBJECT,
              "There is no type " + written + "." + Names.suggestion(name, TYPES.keySet()));
    }
    if (sizes.isEmpty()) {
      return new TypeName(type, !type.equals(BARE_DECIMAL));
    }
    int size = size(start, sizes.getFirst());
    if (type.equals(BARE_DECIMAL)) {
      int scale = sizes.size() > 1 ? size(start, sizes.getLast()) : 0;
      return new TypeName(Positions.at(Tokens.position(start), () -> SqlType.decimal(size, scale)));
    }
    boolean microseconds = name.startsWith("timestamp") && size == 6;
    if (sizes.size() == 1 && (microseconds || type.equals(SqlType.VARCHAR))) {
      return new TypeName(type);
    }
    if (sizes.size() == 1 && name.equals("float") && size >= 1 && size <= 53) {
      return new TypeName(size <= 24 ? SqlType.REAL : SqlType.DOUBLE);
    }
    throw Positions.unsupported(
        Tokens.position(start), "The type " + written + "(" + String.join(", ", sizes) + ")");
  }

  /// An array of this type.
  TypeName array(Token start) {
    return new TypeName(Positions.at(Tokens.position(start), type::array), sized);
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
