package dev.galena.ingest.source;

import java.util.BitSet;

/// What a JSON file says of a column's texts beyond their characters.
///
/// @param strings the rows that are strings
/// @param nested the rows that are arrays or objects
public record JsonKinds(BitSet strings, BitSet nested) {}
