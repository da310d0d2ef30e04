package dev.galena.engine.window;

import dev.galena.base.Cancellation;
import dev.galena.column.Batch;
import dev.galena.column.Gather;
import dev.galena.column.LazyBatch;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.engine.group.Carrier;
import dev.galena.sort.RowOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/// One thread's access to any rows of some [Pages].
final class PageReader {
  private final Pages pages;
  private final List<SqlType> types;
  private final Carrier carrier;
  private final Cancellation cancellation;
  private final Map<Integer, Batch> held = new LinkedHashMap<>(Pages.HELD_PAGES, 0.75f, true);

  PageReader(Pages pages, Carrier carrier, Cancellation cancellation) {
    this.pages = pages;
    this.types = carrier.types();
    this.carrier = carrier;
    this.cancellation = cancellation;
  }

  Pages pages() {
    return pages;
  }

  void checkCancelled() {
    cancellation.check();
  }

  Batch slice(int from, int length, Scratch scratch) {
    return take(scratch.sequence(from, length), length, scratch);
  }

  /// The rows at the first `length` positions, of which there is at least one.
  Batch take(int[] positions, int length, Scratch scratch) {
    int least = Integer.MAX_VALUE;
    int greatest = 0;
    for (int index = 0; index < length; index++) {
      least = Math.min(least, positions[index]);
      greatest = Math.max(greatest, positions[index]);
    }
    int page = least / pages.pageRows();
    Batch carried =
        page == greatest / pages.pageRows()
            ? takeFromPage(page, positions, 0, length, scratch)
            : takeFromPages(positions, length, scratch);
    return carrier.unpack(carried, scratch);
  }

  private Batch takeFromPage(int page, int[] positions, int from, int length, Scratch scratch) {
    int[] rows = scratch.ints(length);
    int base = page * pages.pageRows();
    for (int index = 0; index < length; index++) {
      rows[index] = positions[from + index] - base;
    }
    Batch all = page(page);
    return new LazyBatch(
        length, types.size(), column -> all.column(column).take(rows, length, scratch));
  }

  /// Visits each page once for each column.
  private Batch takeFromPages(int[] positions, int length, Scratch scratch) {
    int pageRows = pages.pageRows();
    long[] pageOf = scratch.longs(length);
    for (int index = 0; index < length; index++) {
      pageOf[index] = positions[index] / pageRows;
    }
    int[] order = RowOrder.ascending(pageOf, length);
    int[] byPage = Gather.take(positions, order, length, scratch);
    int[] back = scratch.ints(length);
    for (int index = 0; index < length; index++) {
      back[order[index]] = index;
    }
    IntFunction<Vector> join =
        column -> {
          VectorBuilder joined = new VectorBuilder(types.get(column).physical());
          for (int from = 0, to = 0; from < length; from = to) {
            long page = pageOf[order[from]];
            while (to < length && pageOf[order[to]] == page) {
              to++;
            }
            long mark = scratch.mark();
            joined.append(
                takeFromPage((int) page, byPage, from, to - from, scratch).column(column), scratch);
            scratch.release(mark);
          }
          return joined.build();
        };
    return new LazyBatch(length, types.size(), join).take(back, length, scratch);
  }

  private Batch page(int page) {
    Batch batch = held.get(page);
    if (batch == null) {
      checkCancelled();
      if (held.size() == Pages.HELD_PAGES) {
        held.remove(held.keySet().iterator().next());
      }
      batch = pages.read(page);
      held.put(page, batch);
    }
    return batch;
  }
}
