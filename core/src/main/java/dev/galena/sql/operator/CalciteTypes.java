package dev.galena.sql.operator;

import dev.galena.column.SqlType;
import dev.galena.function.Types;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.calcite.avatica.util.TimeUnit;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rel.type.RelDataTypeSystemImpl;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeMappingRule;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/// Our types as Calcite holds them. Its CHAR is an untyped quoted literal, and its NULL an untyped
/// NULL.
public final class CalciteTypes extends SqlTypeFactoryImpl {
  /// Calcite interns types across all its factories, but first builds each anew with its digest.
  private static final Map<SqlType, RelDataType> KNOWN = new ConcurrentHashMap<>();

  public CalciteTypes() {
    super(
        new RelDataTypeSystemImpl() {
          @Override
          public int getMaxPrecision(SqlTypeName name) {
            return name == SqlTypeName.DECIMAL
                ? SqlType.MAX_PRECISION
                : super.getMaxPrecision(name);
          }

          @Override
          public int getMaxScale(SqlTypeName name) {
            return name == SqlTypeName.DECIMAL ? SqlType.MAX_PRECISION : super.getMaxScale(name);
          }
        });
  }

  public static RelDataType of(RelDataTypeFactory factory, SqlType type) {
    RelDataType known = KNOWN.get(type);
    if (known == null) {
      known = create(factory, type);
      KNOWN.put(type, known);
    }
    return known;
  }

  private static RelDataType create(RelDataTypeFactory factory, SqlType type) {
    RelDataType created =
        switch (type.kind()) {
          case DECIMAL ->
              factory.createSqlType(SqlTypeName.DECIMAL, type.precision(), type.scale());
          case TIMESTAMPTZ -> factory.createSqlType(SqlTypeName.TIMESTAMP_WITH_LOCAL_TIME_ZONE);
          case JSON -> factory.createSqlType(SqlTypeName.VARIANT);
          case ARRAY -> factory.createArrayType(of(factory, type.element()), -1);
          case INTERVAL ->
              factory.createSqlIntervalType(
                  new SqlIntervalQualifier(TimeUnit.DAY, TimeUnit.SECOND, SqlParserPos.ZERO));
          default -> factory.createSqlType(SqlTypeName.valueOf(type.kind().name()));
        };
    return factory.createTypeWithNullability(created, true);
  }

  public static RelDataType of(RelDataTypeFactory factory, Operand operand) {
    if (!operand.untyped()) {
      return of(factory, operand.expr().type());
    }
    SqlTypeName name = operand.quoted() == null ? SqlTypeName.NULL : SqlTypeName.CHAR;
    return factory.createTypeWithNullability(factory.createSqlType(name), true);
  }

  public static SqlType toSqlType(RelDataType type) {
    return switch (type.getSqlTypeName()) {
      case DECIMAL -> SqlType.decimal(type.getPrecision(), type.getScale());
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE -> SqlType.TIMESTAMPTZ;
      case INTERVAL_DAY_SECOND -> SqlType.INTERVAL;
      case VARIANT -> SqlType.JSON;
      case ARRAY -> toSqlType(Objects.requireNonNull(type.getComponentType())).array();
      case NULL, CHAR -> SqlType.VARCHAR;
      default -> new SqlType(SqlType.Kind.valueOf(type.getSqlTypeName().name()), 0, 0);
    };
  }

  public static boolean isUntyped(RelDataType type) {
    return type.getSqlTypeName() == SqlTypeName.NULL || type.getSqlTypeName() == SqlTypeName.CHAR;
  }

  /// The type of a column of a set operation.
  @Override
  public @Nullable RelDataType leastRestrictive(List<RelDataType> types, SqlTypeMappingRule rule) {
    if (types.getFirst().isStruct()) {
      return leastRestrictiveStructuredType(types);
    }
    RelDataType quoted = null;
    SqlType common = null;
    for (RelDataType type : types) {
      if (type.getSqlTypeName() == SqlTypeName.CHAR) {
        quoted = type;
      } else if (!isUntyped(type)) {
        common = common == null ? toSqlType(type) : Types.common(common, toSqlType(type));
        if (common == null) {
          return null;
        }
      }
    }
    if (common == null) {
      return quoted == null ? types.getFirst() : quoted;
    }
    // The text is not known here, and a DECIMAL's scale could round it.
    return quoted != null && common.precision() > 0 ? null : of(this, common);
  }
}
