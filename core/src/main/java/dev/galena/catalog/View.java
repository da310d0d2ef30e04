package dev.galena.catalog;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/// A named query, kept as its text.
///
/// @param zone the zone in which its literals are read
/// @param uses for each table or view that it reads, by name in lower case, the number of columns
///   that this had. The view does not see those that were added since.
public record View(
    String name, String sql, ZoneId zone, List<String> columns, Map<String, Integer> uses) {}
