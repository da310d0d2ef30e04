package dev.galena.segment;

import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.function.Supplier;

/// A column to be written.
///
/// @param number its permanent number
/// @param rows is called once, and gives all rows in their final order and in any shape. Coded text
///   is quickest, and its dictionary may be unsorted, with repeated and unused entries. The entity
///   must be coded by its ids, ascending, with 0 for NULL; its dictionary is not read.
public record ColumnData(int number, SqlType type, Supplier<Vector> rows) {}
