package dev.galena.plan;

/// A column of each side of a join, both of one type, that must be equal.
///
/// @param nullsMatch whether NULL equals NULL, as in `IS NOT DISTINCT FROM`
public record JoinKey(int left, int right, boolean nullsMatch) {
  /// The same key with the sides exchanged.
  public JoinKey mirrored() {
    return new JoinKey(/* left= */ right, /* right= */ left, nullsMatch);
  }
}
