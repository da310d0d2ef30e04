package dev.galena.engine.group;

import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Numbers the distinct tuples of some key columns densely. Each column is numbered alone, and the
/// numbers are then paired from left to right, so that no tuple is ever hashed whole.
public final class GroupTable {
  private final List<Numbering> columns;

  /// One for each column after the first. A lone column has one too, unless all its numbers occur.
  private final List<PairTable> pairs;

  private final boolean adds;

  private @Nullable DirectGroups direct;

  /// @param perSlice whether [#restart] will be called
  public GroupTable(List<Numbering> columns, boolean perSlice) {
    this(columns, new ArrayList<>(), true);
    for (int column = 1; column < columns.size(); column++) {
      pairs.add(new PairTable());
    }
    if (columns.size() == 1 && (perSlice || ((ValueNumbering) columns.getFirst()).isShared())) {
      pairs.add(new PairTable());
    }
  }

  private GroupTable(List<Numbering> columns, List<PairTable> pairs, boolean adds) {
    this.columns = columns;
    this.pairs = pairs;
    this.adds = adds;
  }

  /// A table of one key whose groups are the lexicon's numbers, and so the same in every worker.
  /// That saves a lookup for each row, and costs state for the numbers that do not occur.
  public static GroupTable direct(SqlType type, Lexicon lexicon) {
    GroupTable table = new GroupTable(List.of(new ValueNumbering(type, lexicon)), List.of(), true);
    table.direct = new DirectGroups();
    return table;
  }

  /// Makes room in a [#direct] table for the groups below `count`.
  public void reserve(int count) {
    Objects.requireNonNull(direct).reserve(count);
  }

  /// Which of `length` groups from `first` on have rows. A lone key keeps group 0 for NULL, even if
  /// it has met none.
  public Mask occurring(int first, int length, Scratch scratch) {
    if (direct != null) {
      return direct.occurring(first, length, scratch);
    }
    long[] words = Mask.filled(true, length, scratch).words();
    words[0] &= first < firstGroup() ? -2 : -1;
    return new Mask(words, length);
  }

  /// One more than the highest group. With no key there is always one group.
  public int size() {
    if (columns.isEmpty()) {
      return 1;
    }
    if (direct != null) {
      return direct.size();
    }
    return pairs.isEmpty() ? columns.getFirst().size() : pairs.getLast().size();
  }

  /// About how much of the heap it holds, apart from any [Lexicon].
  public long bytes() {
    long bytes = direct == null ? 0 : direct.bytes();
    for (Numbering column : columns) {
      bytes += column.bytes();
    }
    for (PairTable pair : pairs) {
      bytes += pair.bytes();
    }
    return bytes;
  }

  /// Whether finding a group takes more than a look into one array.
  public boolean isHashed() {
    return columns.size() > 1
        || (columns.getFirst() instanceof ValueNumbering only && only.isHashed());
  }

  /// The lowest group of a table that is not [#direct].
  public int firstGroup() {
    return pairs.isEmpty() && !columns.isEmpty() && !((ValueNumbering) columns.getFirst()).hasNull()
        ? 1
        : 0;
  }

  /// The group of each row, or [Numbering#ABSENT] in a lookup. The caller must not change the
  /// array.
  public int[] number(List<Vector> keys, int rows, Scratch scratch) {
    int unpaired = columns.size() - pairs.size();
    int[] groups =
        unpaired == 0
            ? Gather.fill(0, rows, scratch)
            : columns.getFirst().number(keys.getFirst(), scratch);
    int range = unpaired == 0 ? 1 : columns.getFirst().size();
    for (int column = unpaired; column < columns.size(); column++) {
      Numbering numbering = columns.get(column);
      PairTable pair = pairs.get(column - unpaired);
      int[] numbers = numbering.number(keys.get(column), scratch);
      groups =
          adds
              ? pair.add(groups, range, numbers, numbering.size(), rows, scratch)
              : pair.find(groups, numbers, rows, scratch);
      range = pair.size();
    }
    if (direct != null) {
      direct.reserve(range);
      direct.add(groups, rows);
    }
    return groups;
  }

  /// One key column of the first `length` of `groups`.
  public Vector key(int column, int[] groups, int length, Scratch scratch) {
    return columns.get(column).decode(numbers(column, groups, length, scratch), length, scratch);
  }

  /// The values of a key column, which may repeat, if none is NULL. Those of a lexicon would have
  /// to be copied, and are given only if there are at most `mostCopied`.
  public @Nullable Flat values(int column, int mostCopied) {
    if (columns.get(column) instanceof ValueNumbering own && !own.isShared()) {
      return own.hasNull() ? null : own.values();
    }
    Scratch heap = Scratch.HEAP;
    return size() <= mostCopied
            && key(column, heap.sequence(0, size()), size(), heap).flatten(heap)
                instanceof Flat flat
        ? flat
        : null;
  }

  private int[] numbers(int column, int[] groups, int length, Scratch scratch) {
    int own = column - (columns.size() - pairs.size());
    int[] numbers = groups;
    for (int pair = pairs.size() - 1; pair > own; pair--) {
      numbers = Gather.take(pairs.get(pair).firsts(), numbers, length, scratch);
    }
    return own < 0 ? numbers : Gather.take(pairs.get(own).seconds(), numbers, length, scratch);
  }

  /// Adds the first `length` of `groups` of a table with the same keys, and returns their groups
  /// here.
  public int[] absorb(GroupTable other, int[] groups, int length, Scratch scratch) {
    if (direct != null) {
      direct.add(groups, length);
      return groups;
    }
    List<Vector> keys = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      Vector values = other.key(column, groups, length, scratch);
      // A lone key repeats no value, so translating its dictionary could not pay.
      keys.add(pairs.isEmpty() ? values.flatten(scratch) : values);
    }
    return number(keys, length, scratch);
  }

  /// A hash for each group that is the same in every worker. Not for a table of one slice.
  public int[] hashes() {
    int[] groups = Scratch.HEAP.sequence(0, size());
    int[] hashes = new int[size()];
    for (int column = 0; column < columns.size(); column++) {
      int[] numbers = numbers(column, groups, hashes.length, Scratch.HEAP);
      int[] ofColumn = ((ValueNumbering) columns.get(column)).hashes(numbers, hashes.length);
      for (int group = 0; group < hashes.length; group++) {
        hashes[group] = hashes[group] * 0x2C1B3C6D + ofColumn[group];
      }
    }
    return hashes;
  }

  /// Forgets every group.
  public void restart(Slice slice) {
    pairs.forEach(PairTable::clear);
    for (Numbering column : columns) {
      column.restart(slice);
    }
  }

  /// A view for another thread that adds nothing, once this table has stopped adding.
  public GroupTable lookup() {
    return new GroupTable(columns.stream().map(Numbering::lookup).toList(), pairs, false);
  }
}
