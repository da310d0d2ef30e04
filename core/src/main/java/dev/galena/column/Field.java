package dev.galena.column;

/// A column's name and type.
public record Field(String name, SqlType type) {}
