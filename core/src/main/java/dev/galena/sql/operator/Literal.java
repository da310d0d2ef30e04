package dev.galena.sql.operator;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Values;
import dev.galena.function.Types;
import dev.galena.function.ValueText;
import dev.galena.function.nested.ArrayText;
import dev.galena.plan.Expr;
import dev.galena.sql.operator.Operator.Trait;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// A literal, as an operator without operands.
public final class Literal extends Operator {
  private final Operand value;

  /// @param zone null for a literal that has its type
  private Literal(Expr.Literal literal, @Nullable ZoneId zone) {
    super(name(literal, zone), Trait.NONE, _ -> literal);
    value = new Operand(literal, zone != null, null);
  }

  /// What is held as text is in hexadecimal because Calcite compares the names of operators in any
  /// case.
  private static String name(Expr.Literal literal, @Nullable ZoneId zone) {
    return (zone != null ? "untyped in " + zone + " " : literal.type() + " ")
        + (Values.single(literal.type(), literal.value()) instanceof Texts text
            ? HexFormat.of().formatHex(text.bytes(), 0, text.length(0))
            : literal.value());
  }

  public static Literal typed(Expr.Literal literal) {
    return new Literal(literal, null);
  }

  /// A view reads its literals in a zone of its own, so the same text may be another time there.
  public static Literal untyped(@Nullable String text, ZoneId zone) {
    return new Literal(new Expr.Literal(text, SqlType.VARCHAR), zone);
  }

  /// A DOUBLE if it has an exponent, and otherwise of the narrowest type from INTEGER up.
  public static Literal number(String digits) {
    if (digits.contains("e") || digits.contains("E")) {
      Object value = ValueText.parse(SqlType.DOUBLE, digits, ZoneOffset.UTC);
      return typed(new Expr.Literal(value, SqlType.DOUBLE));
    }
    Expr.Literal decimal = decimal(digits);
    if (decimal == null) {
      throw new GalenaException(
          SqlState.NUMERIC_VALUE_OUT_OF_RANGE,
          "The number %.50s has more than 38 digits. With an exponent it is a DOUBLE."
              .formatted(digits));
    }
    for (SqlType type : List.of(SqlType.INTEGER, SqlType.BIGINT)) {
      Expr.Literal integer = digits.contains(".") ? null : Constants.exactly(decimal, type);
      if (integer != null) {
        return typed(integer);
      }
    }
    return typed(decimal);
  }

  /// The DECIMAL with just the digits of `text`, or null if there is none.
  static Expr.@Nullable Literal decimal(String text) {
    try {
      // Reading a BigDecimal takes quadratic time.
      BigDecimal value = text.length() > 1000 ? null : new BigDecimal(text.strip());
      if (value == null || Math.abs((long) value.scale()) > SqlType.MAX_PRECISION) {
        return null;
      }
      value = value.setScale(Math.max(0, value.scale()));
      int precision = Math.max(value.precision(), value.scale());
      return precision > SqlType.MAX_PRECISION
          ? null
          : new Expr.Literal(value, SqlType.decimal(precision, value.scale()));
    } catch (NumberFormatException _) {
      return null;
    }
  }

  /// The array of DECIMALs with just the digits of `text`, or null if there is none.
  static Expr.@Nullable Literal decimals(String text) {
    SqlType common = null;
    for (String element :
        Objects.requireNonNullElse(ArrayText.split(text), List.<@Nullable String>of())) {
      Expr.Literal decimal = decimal(element == null ? "0" : element);
      if (decimal == null) {
        return null;
      }
      common = common == null ? decimal.type() : Types.common(common, decimal.type());
    }
    return common == null
        ? null
        : new Expr.Literal(ValueText.parse(common.array(), text, ZoneOffset.UTC), common.array());
  }

  public static Expr.@Nullable Literal of(SqlNode node) {
    return node instanceof SqlCall call && call.getOperator() instanceof Literal literal
        ? (Expr.Literal) literal.value.expr()
        : null;
  }

  /// The value of `node`, or null if it is NULL or no literal.
  public static @Nullable Object valueOf(SqlNode node) {
    Expr.Literal literal = of(node);
    return literal == null ? null : literal.value();
  }

  @Override
  public Operand apply(List<Operand> operands) {
    return value;
  }
}
