package dev.galena.function;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.SMALLINT;
import static java.time.ZoneOffset.UTC;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.column.VectorBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// Exact arithmetic against `BigDecimal`, on values that crowd the edges of their types.
class ArithmeticTest {
  private static final List<String> OPERATORS = List.of("+", "-", "*", "/", "%");

  private final Random random = new Random(1);

  @Test
  void operatorsAgreeWithBigDecimal() {
    for (int round = 0; round < 30_000; round++) {
      String operator = OPERATORS.get(round % OPERATORS.size());
      Signature signature =
          Functions.resolve(operator, List.of(type(), type()), Arrays.asList(null, null));
      Object left = value(signature.parameters().get(0));
      Object right = value(signature.parameters().get(1));
      Object expected = compute(operator, decimal(left), decimal(right), signature.result());
      String call = left + " " + operator + " " + right + " in " + signature;
      assertEquals(expected, bind(operator, signature, null, null).outcome(left, right), call);
      assertEquals(expected, bind(operator, signature, left, null).outcome(right), call);
      assertEquals(expected, bind(operator, signature, null, right).outcome(left), call);
    }
  }

  @Test
  void castsRoundHalfAwayFromZero() {
    for (int round = 0; round < 20_000; round++) {
      SqlType from = type();
      SqlType to = type();
      Object value = value(from);
      String cast = value + " from " + from + " to " + to;
      assertEquals(fit(decimal(value), to), Call.cast(from, to, UTC).outcome(value), cast);
      assertEquals(
          decimal(value).doubleValue(), Call.cast(from, SqlType.DOUBLE, UTC).outcome(value), cast);
      if (!to.isInteger() || from.scale() == 0) {
        assertEquals(
            fit(decimal(value), to),
            Call.cast(SqlType.VARCHAR, to, UTC).outcome(ValueText.format(from, value, UTC)),
            cast);
      }
    }
  }

  @Test
  void roundingAgreesWithBigDecimal() {
    for (int round = 0; round < 5_000; round++) {
      SqlType type = Types.asDecimal(type());
      BigDecimal value = (BigDecimal) value(type);
      int digits = random.nextInt(-40, 40);
      Map.of("floor", RoundingMode.FLOOR, "ceil", RoundingMode.CEILING)
          .forEach((name, mode) ->
              check(Call.of(name, UTC, List.of(type)), value, value.setScale(0, mode)));
      Map.of("round", RoundingMode.HALF_UP, "trunc", RoundingMode.DOWN)
          .forEach((name, mode) ->
              check(
                  Call.of(name, UTC, List.of(type, BIGINT), null, (long) digits),
                  value,
                  value.setScale(digits, mode)));
    }
  }

  @Test
  void divisionByAConstantIsExactInLongBatches() {
    for (int round = 0; round < 300; round++) {
      long divisor = Math.max(1, random.nextLong() >>> random.nextInt(1, 64));
      int shift = random.nextInt(64);
      List<Long> values =
          LongStream.generate(
                  () -> (random.nextLong() >> shift) / divisor * divisor + random.nextInt(-1, 2))
              .limit(500)
              .boxed()
              .toList();
      List<SqlType> types = List.of(BIGINT, BIGINT);
      assertEquals(
          values.stream().map(v -> v / divisor).toList(),
          Call.of("/", UTC, types, null, divisor).apply(values));
      assertEquals(
          values.stream().map(v -> v % divisor).toList(),
          Call.of("%", UTC, types, null, divisor).apply(values));
    }
  }

  @Test
  void doublesReadBackFromTheirText() {
    for (int round = 0; round < 20_000; round++) {
      double value =
          round % 2 == 0
              ? Double.longBitsToDouble(random.nextLong())
              : random.nextInt() / Math.pow(10, random.nextInt(25));
      assertEquals(
          value,
          ValueText.parse(SqlType.DOUBLE, ValueText.format(SqlType.DOUBLE, value, UTC), UTC));
    }
  }

  @Test
  void aLoaderIsToldOfLostDigits() {
    assertEquals(
        List.of(false, false, true), rounded(SqlType.decimal(5, 2), "1.25", "1.2500", "1.251"));
    assertEquals(
        List.of(false, false, false, true, true),
        rounded(
            SqlType.DOUBLE,
            "0.1",
            "0.30000000000000004",
            "1.500000000000000000",
            "9007199254740993",
            "12345678901234567890"));
    assertEquals(
        List.of(false, true),
        rounded(SqlType.TIMESTAMP, "2026-01-01 00:00:00.123456000", "2026-01-01 00:00:00.1234567"));
    assertEquals(
        List.of(false, true), rounded(SqlType.DATE, "2026-01-01 00:00", "2026-01-01 00:01"));
  }

  private static List<Boolean> rounded(SqlType type, String... texts) {
    TextParser parser = ValueText.parser(type, UTC);
    return Stream.of(texts)
        .map(text -> {
          parser.append(text, new VectorBuilder(type.physical()));
          return parser.rounded();
        })
        .toList();
  }

  private static void check(Call call, BigDecimal value, BigDecimal expected) {
    assertEquals(
        fit(expected, call.signature().result()),
        call.outcome(value),
        value + " " + call.constants());
  }

  private static Call bind(String operator, Signature signature, Object left, Object right) {
    return Call.bind(operator, signature, UTC, Arrays.asList(left, right));
  }

  private static Object compute(String operator, BigDecimal left, BigDecimal right, SqlType type) {
    if (right.signum() == 0 && "/%".contains(operator)) {
      return SqlState.DIVISION_BY_ZERO;
    }
    RoundingMode rounding = type.isInteger() ? RoundingMode.DOWN : RoundingMode.HALF_UP;
    return fit(
        switch (operator) {
          case "+" -> left.add(right);
          case "-" -> left.subtract(right);
          case "*" -> left.multiply(right);
          case "/" -> left.divide(right, type.scale(), rounding);
          default -> left.remainder(right);
        },
        type);
  }

  private static Object fit(BigDecimal value, SqlType type) {
    BigDecimal rounded = value.setScale(type.scale(), RoundingMode.HALF_UP);
    if (!type.isInteger()) {
      return rounded.precision() <= type.precision()
          ? rounded
          : SqlState.NUMERIC_VALUE_OUT_OF_RANGE;
    }
    int bits = type.equals(SMALLINT) ? 16 : type.equals(INTEGER) ? 32 : 64;
    return rounded.toBigInteger().bitLength() < bits
        ? rounded.longValue()
        : SqlState.NUMERIC_VALUE_OUT_OF_RANGE;
  }

  private static BigDecimal decimal(Object value) {
    return value instanceof Long integer ? BigDecimal.valueOf(integer) : (BigDecimal) value;
  }

  private SqlType type() {
    int precision =
        random.nextBoolean()
            ? random.nextInt(1, 39)
            : List.of(2, 9, 18, 19, 38).get(random.nextInt(5));
    return random.nextBoolean()
        ? List.of(SMALLINT, INTEGER, BIGINT).get(random.nextInt(3))
        : SqlType.decimal(precision, random.nextInt(random.nextInt(precision + 1) + 1));
  }

  private Object value(SqlType type) {
    while (true) {
      BigInteger magnitude =
          switch (random.nextInt(4)) {
            case 0 -> BigInteger.TEN.pow(random.nextInt(39));
            case 1 -> BigInteger.TEN.pow(random.nextInt(38)).multiply(BigInteger.valueOf(5));
            case 2 ->
                BigInteger.TWO.pow(List.of(0, 15, 31, 32, 53, 63, 64, 126).get(random.nextInt(8)));
            default -> new BigInteger(random.nextInt(127), random);
          };
      BigInteger near = magnitude.add(BigInteger.valueOf(random.nextInt(-1, 2)));
      Object value =
          fit(new BigDecimal(random.nextBoolean() ? near : near.negate(), type.scale()), type);
      if (value instanceof Number) {
        return value;
      }
    }
  }
}
