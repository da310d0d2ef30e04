package dev.galena.catalog;

import dev.galena.column.SqlType;

/// A column of a table. Its number is never reused, and segments know the column by it.
public record TableColumn(int number, String name, SqlType type) {}
