package dev.galena.function.number;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.REAL;
import static dev.galena.column.SqlType.SMALLINT;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.DECIMAL;
import static dev.galena.function.Parameters.takes;

import dev.galena.column.SqlType;
import dev.galena.function.CallSite;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Form.Binder;
import dev.galena.function.Implementation;
import dev.galena.function.Row;
import dev.galena.function.Signature;
import dev.galena.function.Specialised;
import dev.galena.function.Types;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/// Declares the operators and functions on numbers.
public final class NumberFunctions {
  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "+",
              "The sum.",
              binary(
                  LongArithmetic::add,
                  FloatArithmetic::add,
                  DecimalTypes::sum,
                  DecimalArithmetic::add)),
          define(
              "-",
              "The difference.",
              binary(
                  LongArithmetic::subtract,
                  FloatArithmetic::subtract,
                  DecimalTypes::sum,
                  DecimalArithmetic::subtract)),
          define(
              "*",
              "The product. A DECIMAL that would need over 38 digits keeps at least 20 after the"
                  + " point.",
              binary(
                  LongArithmetic::multiply,
                  FloatArithmetic::multiply,
                  DecimalTypes::product,
                  DecimalArithmetic::multiply)),
          define(
              "/",
              "The quotient. Integers drop the fraction, and a DECIMAL keeps at least 16 digits of"
                  + " it.",
              binary(
                  LongArithmetic::divide,
                  FloatArithmetic::divide,
                  DecimalTypes::quotient,
                  DecimalArithmetic::divide)),
          define(
              "% mod",
              "The remainder, with the sign of the dividend.",
              binary(
                  LongArithmetic::remainder,
                  FloatArithmetic::remainder,
                  DecimalTypes::remainder,
                  DecimalArithmetic::remainder)),
          define(
              "-",
              "The negative.",
              unary(LongArithmetic::negate, x -> -x, DecimalArithmetic::negate)),
          define(
              "abs",
              "The absolute value.",
              unary(LongArithmetic::abs, Math::abs, DecimalArithmetic::abs)),
          define(
              "sign",
              "-1, 0 or 1.",
              ofDouble(x -> x > 0 ? 1 : x < 0 ? -1 : 0),
              takes(DECIMAL).gives(SqlType.decimal(1, 0), DecimalArithmetic::sign)),
          define(
              "round",
              "Rounds to some digits after the point, by default none. A half goes away from zero,"
                  + " but to the even side for a DOUBLE with no second argument.",
              toDigits(RoundingMode.HALF_UP)),
          define("trunc truncate", "As `round`, but toward zero.", toDigits(RoundingMode.DOWN)),
          define("floor", "The nearest whole number at or below.", toWhole(RoundingMode.FLOOR)),
          define(
              "ceil ceiling",
              "The nearest whole number at or above.",
              toWhole(RoundingMode.CEILING)),
          define(
              "power pow ^",
              "The first argument raised to the second.",
              ofDoubles(FloatArithmetic::power)),
          define("sqrt", "The square root.", ofDouble(FloatArithmetic::sqrt)),
          define("exp", "e raised to the argument.", ofDouble(Math::exp)),
          define(
              "ln", "The natural logarithm.", ofDouble(x -> Math.log(FloatArithmetic.positive(x)))),
          define(
              "log log10",
              "The logarithm to base 10.",
              ofDouble(x -> Math.log10(FloatArithmetic.positive(x)))),
          define(
              "log",
              "The logarithm of the second argument, to the base of the first.",
              ofDoubles(FloatArithmetic::log)),
          define("pi", "3.14159...", takes().gives(DOUBLE, site -> Row.each(site, _ -> Math.PI))));

  private NumberFunctions() {}

  private static Form[] binary(
      Binder integers,
      Binder floats,
      BiFunction<SqlType, SqlType, Signature> typing,
      Binder decimals) {
    List<Form> forms = new ArrayList<>();
    for (SqlType type : List.of(SMALLINT, INTEGER, BIGINT, REAL, DOUBLE)) {
      forms.add(takes(type, type).gives(type, type.isInteger() ? integers : floats));
    }
    forms.add(
        takes(DECIMAL, DECIMAL)
            .gives("DECIMAL", (types, _) -> typing.apply(types.get(0), types.get(1)), decimals));
    return forms.toArray(Form[]::new);
  }

  private static Form[] unary(Binder integers, DoubleUnaryOperator floats, Binder decimals) {
    List<Form> forms = new ArrayList<>();
    for (SqlType type : List.of(SMALLINT, INTEGER, BIGINT, REAL, DOUBLE)) {
      forms.add(
          takes(type)
              .gives(
                  type, type.isInteger() ? integers : site -> FloatArithmetic.unary(site, floats)));
    }
    forms.add(
        takes(DECIMAL)
            .gives("DECIMAL", (types, _) -> new Signature(types, types.getFirst()), decimals));
    return forms.toArray(Form[]::new);
  }

  static Form ofDouble(DoubleUnaryOperator function) {
    return takes(DOUBLE).gives(DOUBLE, site -> FloatArithmetic.unary(site, function));
  }

  static Form ofDoubles(DoubleBinaryOperator function) {
    return takes(DOUBLE, DOUBLE).gives(DOUBLE, site -> FloatArithmetic.binary(site, function));
  }

  private static Form[] toWhole(RoundingMode rounding) {
    return new Form[] {
      takes(DOUBLE).gives(DOUBLE, site -> FloatArithmetic.whole(site, rounding)),
      takes(DECIMAL)
          .gives("DECIMAL", DecimalTypes::rounded, site -> roundDecimal(site, 0, rounding))
    };
  }

  private static Form[] toDigits(RoundingMode rounding) {
    Binder decimals =
        Specialised.on(site -> roundDecimal(site, site.constant(1, Long.class), rounding), 1);
    Form[] whole = toWhole(rounding);
    return new Form[] {
      whole[0],
      whole[1],
      takes(DECIMAL, BIGINT).gives("DECIMAL", DecimalTypes::rounded, decimals),
      // Without a form of its own, an integer would take the next one and lose digits.
      takes(BIGINT, BIGINT)
          .gives(
              "DECIMAL",
              (_, constants) ->
                  DecimalTypes.rounded(List.of(Types.asDecimal(BIGINT), BIGINT), constants),
              decimals),
      takes(DOUBLE, BIGINT)
          .gives(
              DOUBLE,
              site ->
                  Row.each(
                      site, row -> FloatArithmetic.round(row.number(0), row.integer(1), rounding)))
    };
  }

  private static Implementation roundDecimal(CallSite site, long digits, RoundingMode rounding) {
    int kept = Math.clamp(digits, -SqlType.MAX_PRECISION - 1, site.result().scale());
    return DecimalArithmetic.rescale(site.parameter(0), site.result(), kept, rounding);
  }
}
