package dev.galena.ingest.typing;

import dev.galena.base.Names;
import dev.galena.column.Flat;
import dev.galena.column.Longs;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.ingest.source.JsonKinds;
import dev.galena.ingest.source.RawColumn;
import dev.galena.segment.SegmentReader;
import java.time.ZoneId;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// What a load has seen of one column, and the type that follows from it. Any thread may use it.
public final class ColumnSurvey {
  /// The words, at the end of a name, that plainly say that a number is a time.
  private static final Pattern TIME_NAME =
      Pattern.compile(
          "(.* )?(ts|time|timestamp|datetime|epoch|unixtime|.+ at)"
              + "( (s|sec|secs|seconds|ms|millis|us|micros|ns|nanos|utc|unix))?");

  private final @Nullable SqlType stored;
  private final @Nullable SqlType base;
  private final boolean mustBeTime;
  private final boolean mayBeEpoch;
  private final boolean isEntity;
  private final ValueProfile profile;
  private String name;
  private long position;
  private volatile boolean rounded;

  /// Null until the column is known to be an array or JSON.
  private @Nullable NestedSurvey nested;

  private boolean sawScalar;

  /// @param stored the column's type in the table, if it has the column
  /// @param declared the type that holds what the files state, if any does
  ColumnSurvey(
      String name,
      long position,
      @Nullable SqlType stored,
      @Nullable SqlType declared,
      boolean mustBeTime,
      boolean isEntity) {
    this.name = name;
    this.position = position;
    this.stored = stored;
    this.mustBeTime = mustBeTime;
    this.isEntity = isEntity;
    boolean overruled = mustBeTime && declared != null && !declared.isTime();
    base = stored != null ? stored : overruled ? null : declared;
    mayBeEpoch =
        stored == null
            && (declared == null || declared.isInteger())
            && TIME_NAME.matcher(words(name)).matches();
    profile = new ValueProfile(mayBeEpoch, SqlType.REAL.equals(base));
    nested = base != null && base.isNested() ? new NestedSurvey(stored, base) : null;
  }

  /// A name in lower case with one space between its words: `CustomerID` is `customer id`.
  public static String words(String name) {
    String split = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+", " ");
    return Names.fold(split).strip();
  }

  public synchronized String name() {
    return name;
  }

  /// Its type in the table before the load, or null if it is new.
  public @Nullable SqlType stored() {
    return stored;
  }

  /// The narrowest type that loses nothing seen so far. Where none is allowed, it is the table's.
  public synchronized SqlType type() {
    if (nested != null) {
      return nested.type();
    }
    if (base == null && mustBeTime) {
      return profile.timeType();
    }
    if (isEpoch()) {
      return SqlType.TIMESTAMPTZ;
    }
    if (base == null) {
      return profile.inferred();
    }
    SqlType wider = profile.widen(base);
    if (stored == null) {
      return profile.fits(wider) || mustBeTime ? wider : SqlType.VARCHAR;
    }
    return SegmentReader.widens(stored, wider) && (!isEntity || wider.isInteger()) ? wider : stored;
  }

  /// Whether its name and its numbers together make it a time.
  public synchronized boolean isEpoch() {
    return mayBeEpoch && nested == null && profile.areEpochs();
  }

  /// Whether it stays text only because its times are finer than a microsecond.
  public synchronized boolean isTooFineForTime() {
    return base == null && nested == null && !mustBeTime && profile.areFineTimes();
  }

  /// Whether a time has lost digits below a microsecond.
  public synchronized boolean wasRounded() {
    return rounded || (nested != null && nested.elements().rounded);
  }

  void noteRounding() {
    rounded = true;
  }

  synchronized long position() {
    return position;
  }

  /// The first appearance in the files gives a new column its place and its spelling.
  synchronized void appearsAt(long place, String spelling) {
    if (place < position) {
      position = place;
      name = spelling;
    }
  }

  synchronized boolean allFit(SqlType type) {
    return profile.fits(type);
  }

  /// Notes the values, and returns them as the [Converter] takes them: a stated type that does not
  /// simply cast to the column's becomes text, so that its values decide. For an array or JSON it
  /// becomes JSON.
  RawColumn observe(RawColumn raw, IntFunction<String> place, ZoneId zone, Scratch scratch) {
    if (raw.rounded()) {
      noteRounding();
    }
    NestedSurvey survey = nestedSurvey(raw, scratch);
    if (survey == null) {
      return observeScalars(raw, zone, scratch);
    }
    if (raw.type() != null && base != null && Lossless.casts(raw.type(), base)) {
      return raw;
    }
    RawColumn json = NestedValues.asJson(raw, survey.type(), place, zone, scratch);
    survey.observe(json, zone, scratch);
    return json;
  }

  /// The survey of a column that is nested, as it may have become with `raw`.
  private synchronized @Nullable NestedSurvey nestedSurvey(RawColumn raw, Scratch scratch) {
    JsonKinds kinds = raw.kinds();
    if (nested == null && base == null && !mustBeTime) {
      if (kinds == null || kinds.nested().isEmpty()) {
        sawScalar = sawScalar || present(raw.values(), scratch).rows() > 0;
      } else {
        nested = new NestedSurvey(null, null);
        if (sawScalar) {
          nested.noteOther();
        }
      }
    }
    return nested;
  }

  /// The survey of an array's elements.
  synchronized ColumnSurvey elements() {
    return Objects.requireNonNull(nested).elements();
  }

  RawColumn observeScalars(RawColumn raw, ZoneId zone, Scratch scratch) {
    SqlType type = raw.type();
    if (type != null && type.isInteger() && (mustBeTime || (base != null && base.isTime()))) {
      return raw;
    }
    if (type != null && base != null && Lossless.casts(type, base)) {
      if (mayBeEpoch) {
        update(seen -> seen.addEpochs((Longs) present(raw.values(), scratch)));
      }
      return raw;
    }
    Vector texts = type == null ? raw.values() : Lossless.cast(raw, SqlType.VARCHAR, zone, scratch);
    if (!isSettledAsText()) {
      update(seen -> seen.add((Texts) present(texts, scratch), raw.strings()));
    }
    return RawColumn.untyped(raw.name(), texts, raw.strings());
  }

  private synchronized boolean isSettledAsText() {
    return base == null ? !mustBeTime && profile.hasText() : base.equals(SqlType.VARCHAR);
  }

  /// Works on a copy, so that threads scan side by side.
  private void update(Consumer<ValueProfile> change) {
    ValueProfile seen;
    synchronized (this) {
      seen = profile.copy();
    }
    change.accept(seen);
    synchronized (this) {
      profile.merge(seen);
    }
  }

  /// The values that are not NULL.
  static Flat present(Vector vector, Scratch scratch) {
    Vector flat = vector.flatten(scratch);
    return (Flat) (flat instanceof Sparse sparse ? sparse.values() : flat);
  }
}
