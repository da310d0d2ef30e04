package dev.galena.column;

/// A range that holds every value of some rows, NULL aside. It need not be tight.
///
/// @param ends two rows: the lower end and the upper end
/// @param mayHoldNull whether a row may be NULL
public record Bounds(Flat ends, boolean mayHoldNull) {}
