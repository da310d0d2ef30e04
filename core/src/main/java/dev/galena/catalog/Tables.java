package dev.galena.catalog;

import org.jspecify.annotations.Nullable;

/// Where a running plan finds its tables.
@FunctionalInterface
public interface Tables {
  /// The table of that name in any case, if there is one.
  @Nullable Table table(String name);
}
