package dev.galena.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// The tables and views as of one commit. Their files stay readable until it is closed.
public interface Snapshot extends Tables, AutoCloseable {
  List<Table> tables();

  List<View> views();

  /// The view of that name in any case, if there is one.
  @Nullable View view(String name);

  /// Changes with every commit.
  long version();

  @Override
  void close();
}
