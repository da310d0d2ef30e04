package dev.galena.function;

import dev.galena.column.Longs;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// One use of a function, with what is known of it before any row is read.
///
/// @param constants for each argument, its value as in [Values] if it is a literal other than NULL
/// @param zone the session's time zone
/// @param now when the statement began
public record CallSite(
    Signature signature, List<@Nullable Object> constants, ZoneId zone, Instant now) {

  public int arity() {
    return signature.parameters().size();
  }

  public SqlType parameter(int index) {
    return signature.parameters().get(index);
  }

  public SqlType result() {
    return signature.result();
  }

  /// The value of an argument that is known to be constant.
  public <T> T constant(int index, Class<T> type) {
    return type.cast(Objects.requireNonNull(constants.get(index)));
  }

  /// The long that holds an argument, if it is constant and is held in one.
  public @Nullable Long constantLong(int index) {
    return Values.single(parameter(index), constants.get(index)) instanceof Longs longs
        ? longs.values()[0]
        : null;
  }
}
