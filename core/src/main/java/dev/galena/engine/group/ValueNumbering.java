package dev.galena.engine.group;

import dev.galena.column.Coded;
import dev.galena.column.Constant;
import dev.galena.column.Dictionary;
import dev.galena.column.DictionaryNotes;
import dev.galena.column.Flags;
import dev.galena.column.Flat;
import dev.galena.column.Gather;
import dev.galena.column.Mask;
import dev.galena.column.Runs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/// Numbers any column by value. NULL is 0, and the others follow densely in order of arrival. Each
/// used entry of a dictionary is looked up once.
public final class ValueNumbering implements Numbering {
  /// A translation holds a number plus this, so that its zeros mean "not yet looked up".
  private static final int BIAS = 2;

  /// Up to this many values are kept from slice to slice, and with them the translations.
  private static final int KEPT_VALUES = 1 << 16;

  private final SqlType type;
  private final boolean adds;
  private final DictionaryNotes<int[]> translations =
      new DictionaryNotes<>(64, Integer.BYTES, this::newTranslation);
  private ValueTable table;
  private boolean hasNull;
  private volatile @Nullable Dictionary decoded;

  /// With a lexicon the numbers are the same in every worker, but not all of them occur.
  public ValueNumbering(SqlType type, @Nullable Lexicon lexicon) {
    this(type, lexicon == null ? ValueTable.of(type) : lexicon, true, false);
  }

  private ValueNumbering(SqlType type, ValueTable table, boolean adds, boolean hasNull) {
    this.type = type;
    this.table = table;
    this.adds = adds;
    this.hasNull = hasNull;
  }

  private int[] newTranslation(Dictionary dictionary) {
    return adds && table instanceof Lexicon lexicon && dictionary.isSorted()
        ? lexicon.translation(dictionary)
        : new int[dictionary.size()];
  }

  boolean isShared() {
    return table instanceof Lexicon;
  }

  @Override
  public int size() {
    return table.size() + 1;
  }

  @Override
  public long bytes() {
    return isShared() ? 0 : table.bytes();
  }

  boolean isHashed() {
    return table instanceof NumberTable numbers ? numbers.isHashed() : !isShared();
  }

  /// Whether number 0 has been given out.
  boolean hasNull() {
    return hasNull;
  }

  /// All but NULL.
  Flat values() {
    return table.values();
  }

  int[] hashes(int[] numbers, int length) {
    return table.hashes(numbers, length);
  }

  @Override
  public int[] number(Vector values, Scratch scratch) {
    return switch (values) {
      case Flat flat -> numberFlat(flat, scratch);
      case Coded coded -> translate(coded, scratch);
      case Flags flags -> numberFlat(flags.flatten(scratch), scratch);
      case Runs(Mask starts, Vector runs) -> Gather.repeat(number(runs, scratch), starts, scratch);
      case Constant(Vector value, int rows) ->
          Gather.fill(rows == 0 ? 0 : number(value, scratch)[0], rows, scratch);
      case Sparse(Mask filled, Vector inner) -> {
        hasNull |= adds && !filled.isFull();
        yield Gather.scatter(number(inner, scratch), filled, hasNull ? 0 : ABSENT, scratch);
      }
    };
  }

  private int[] numberFlat(Flat values, Scratch scratch) {
    int[] numbers = table.number(values, adds, scratch);
    if (!adds) {
      for (int row = 0; row < values.rows(); row++) {
        numbers[row] |= (numbers[row] - 1) >> 31;
      }
    }
    return numbers;
  }

  private int[] translate(Coded coded, Scratch scratch) {
    if (isShared() && coded.dictionary() instanceof NumberedValues own && own.isNumberedBy(table)) {
      return coded.codes();
    }
    int[] translation = translations.get(coded.dictionary(), coded.rows());
    if (translation == null) {
      return number(coded.flatten(scratch), scratch);
    }
    int[] numbers = Gather.take(translation, coded.codes(), coded.rows(), scratch);
    while (!Gather.lower(numbers, coded.rows(), BIAS, 1)) {
      synchronized (translation) {
        learn(translation, coded, scratch);
      }
      numbers = Gather.take(translation, coded.codes(), coded.rows(), scratch);
    }

    // A lexicon's translation is read with no lock, and its size must be read after it.
    VarHandle.acquireFence();
    return numbers;
  }

  private void learn(int[] translation, Coded coded, Scratch scratch) {
    int[] codes = coded.codes();
    int[] fresh = scratch.ints(coded.rows());
    int count = 0;
    for (int row = 0; row < coded.rows(); row++) {
      // A code that is being learnt is marked -1, which other threads take for unknown.
      int biased = translation[codes[row]];
      int isFresh = ((biased - 1) & ~biased) >> 31;
      fresh[count] = codes[row];
      translation[codes[row]] = biased | isFresh;
      count -= isFresh;
    }
    int[] numbers = null;
    try {
      numbers = number(coded.dictionary().take(fresh, count, scratch), scratch);
    } finally {
      VarHandle.releaseFence();
      for (int index = 0; index < count; index++) {
        translation[fresh[index]] = numbers == null ? 0 : numbers[index] + BIAS;
      }
    }
  }

  @Override
  public Coded decode(int[] numbers, int length, Scratch scratch) {
    Dictionary dictionary = decoded;
    if (dictionary == null || dictionary.size() != size()) {
      dictionary = new NumberedValues(table);
      decoded = dictionary;
    }
    return new Coded(numbers, length, dictionary);
  }

  @Override
  public void restart(Slice slice) {
    if (!isShared() && table.size() > KEPT_VALUES) {
      table = ValueTable.of(type);
      translations.clear();
      decoded = null;
    }
  }

  @Override
  public ValueNumbering lookup() {
    boolean extendsLexicon = table instanceof Lexicon lexicon && !lexicon.isFull();
    return new ValueNumbering(type, table, extendsLexicon, hasNull || isShared());
  }
}
