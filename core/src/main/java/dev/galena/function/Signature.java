package dev.galena.function;

import dev.galena.column.SqlType;
import java.util.List;

/// A function as chosen for some argument types. The caller casts each argument to its parameter.
public record Signature(List<SqlType> parameters, SqlType result) {}
