package dev.galena.catalog;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// The views of a transaction, with its changes so far. Names match in any case.
public final class ViewDrafts {
  private final Map<String, View> views = new TreeMap<>();
  private final Predicate<String> isTable;

  ViewDrafts(List<View> committed, Predicate<String> isTable) {
    committed.forEach(view -> views.put(Names.fold(view.name()), view));
    this.isTable = isTable;
  }

  public @Nullable View get(String name) {
    return views.get(Names.fold(name));
  }

  /// Adds or replaces a view. Refuses a table's name, and a view that would use itself.
  public void put(View view) {
    if (isTable.test(view.name())) {
      throw new GalenaException(
          SqlState.DUPLICATE_TABLE, "Table " + view.name() + " already exists.");
    }
    Set<String> reached = new HashSet<>();
    for (Deque<View> open = new ArrayDeque<>(List.of(view)); !open.isEmpty(); ) {
      for (String used : open.pop().uses().keySet()) {
        if (reached.add(used) && views.containsKey(used)) {
          open.push(views.get(used));
        }
      }
    }
    if (reached.contains(Names.fold(view.name()))) {
      throw new GalenaException(
          SqlState.INVALID_OBJECT_DEFINITION, "View " + view.name() + " would use itself.");
    }
    views.put(Names.fold(view.name()), view);
  }

  /// The commit fails if another view still uses it.
  public void drop(String name) {
    if (views.remove(Names.fold(name)) == null) {
      List<String> names = views.values().stream().map(View::name).toList();
      throw new GalenaException(
          SqlState.UNDEFINED_TABLE,
          "There is no view " + name + "." + Names.suggestion(name, names));
    }
  }

  /// Drops the views that use something that is gone, however indirectly.
  public void dropDependents() {
    for (boolean dropped = true; dropped; ) {
      dropped = views.values().removeIf(view -> missing(view) != null);
    }
  }

  /// The views to commit, none of which may use something that is gone.
  List<View> finish() {
    requireSources("Drop the view first, or add CASCADE to drop it too.");
    return List.copyOf(views.values());
  }

  /// Fails with `advice` if a view uses something that is gone.
  public void requireSources(String advice) {
    for (View view : views.values()) {
      String missing = missing(view);
      if (missing != null) {
        throw new GalenaException(
            SqlState.DEPENDENT_OBJECTS_STILL_EXIST,
            "View %s uses %s. %s".formatted(view.name(), missing, advice));
      }
    }
  }

  private @Nullable String missing(View view) {
    return view.uses().keySet().stream()
        .filter(used -> !views.containsKey(used) && !isTable.test(used))
        .findAny()
        .orElse(null);
  }
}
