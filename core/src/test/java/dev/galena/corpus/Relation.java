package dev.galena.corpus;

import dev.galena.corpus.RandomTables.Column;
import java.util.List;

/// A FROM item or a query.
///
/// @param rows about the most that it returns
record Relation(String sql, List<Column> columns, long rows) {}
