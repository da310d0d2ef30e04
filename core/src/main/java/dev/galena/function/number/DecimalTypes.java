package dev.galena.function.number;

import static dev.galena.column.SqlType.MAX_PRECISION;
import static dev.galena.function.Types.wholeDigits;

import dev.galena.column.SqlType;
import dev.galena.function.Signature;
import dev.galena.function.Types;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The types of DECIMAL results. Each holds every possible result, unless that takes over 38
/// digits.
final class DecimalTypes {
  private static final int QUOTIENT_SCALE = 16;

  /// A product that is too wide keeps at least this many of its fractional digits.
  private static final int PRODUCT_SCALE = 20;

  private DecimalTypes() {}

  /// Both sides are cast to the type of the result.
  static Signature sum(SqlType left, SqlType right) {
    SqlType common = common(left, right);
    return alike(Types.decimal(common.precision() + 1, common.scale()));
  }

  static Signature remainder(SqlType left, SqlType right) {
    return alike(common(left, right));
  }

  static Signature product(SqlType left, SqlType right) {
    int whole = wholeDigits(left) + wholeDigits(right);
    int kept = Math.max(PRODUCT_SCALE, Math.max(left.scale(), right.scale()));
    int scale = Math.min(left.scale() + right.scale(), Math.max(kept, MAX_PRECISION - whole));
    return new Signature(List.of(left, right), Types.decimal(whole + scale, scale));
  }

  static Signature quotient(SqlType left, SqlType right) {
    int scale = Math.max(QUOTIENT_SCALE, left.scale());
    return new Signature(
        List.of(left, right), Types.decimal(wholeDigits(left) + right.scale() + scale, scale));
  }

  /// The type of `round` and its kin. If the digits are not constant, the scale stays.
  static Signature rounded(List<SqlType> types, List<@Nullable Object> constants) {
    SqlType type = types.getFirst();
    int whole = wholeDigits(type) + 1;
    int scale = types.size() == 1 ? 0 : type.scale();
    if (types.size() > 1 && constants.get(1) instanceof Long digits) {
      scale = Math.clamp(digits, 0, Math.max(type.scale(), MAX_PRECISION - whole));
    }
    return new Signature(types, Types.decimal(whole + scale, scale));
  }

  private static SqlType common(SqlType left, SqlType right) {
    return Objects.requireNonNull(Types.common(left, right));
  }

  private static Signature alike(SqlType type) {
    return new Signature(List.of(type, type), type);
  }
}
