package dev.galena.engine.operator;

import java.util.Set;

/// How an operator's input is cut.
///
/// @param columns the input's columns that hold only ids of the present slice, or NULL
public record Sliced(Slices slices, Set<Integer> columns) {}
