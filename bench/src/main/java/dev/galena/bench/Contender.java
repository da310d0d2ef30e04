package dev.galena.bench;

import java.util.Locale;

/// The engines, in the order in which they run.
enum Contender {
  DUCKDB,
  CLICKHOUSE,
  GALENA;

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
