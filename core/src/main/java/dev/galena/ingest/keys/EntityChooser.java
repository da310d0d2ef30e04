package dev.galena.ingest.keys;

import dev.galena.column.Field;
import dev.galena.column.SqlType;
import dev.galena.function.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Chooses the entity. A name that clearly means a person or a device decides, and otherwise the
/// values do: many distinct, each recurring, few NULL.
public final class EntityChooser {
  private static final int MANY = 200;
  private static final int MANY_FOR_A_MEASURE = 1000;
  private static final int FINALISTS = 12;
  private static final double MOST_NULLS = 0.5;
  private static final double DEPENDENT = 0.3;

  /// Up to this size a table may have few people, or be a list of them.
  private static final long SMALL_TABLE_ROWS = 100_000;

  /// A column that could be the entity, with an estimate of its distinct values.
  private record Candidate(Field field, NameHint hint, Recurrence recurrence, double distinct) {}

  private record Scored(Candidate candidate, ValueLook look, double points) {
    boolean mayBeMeasure() {
      return candidate.hint == NameHint.SILENT
          && (look == ValueLook.MEASURE || look == ValueLook.SIGNED);
    }
  }

  private final Sample sample;
  private final Consumer<Census> readAll;
  private final List<Field> fields;
  private final @Nullable Field time;

  /// @param time the name of the time column
  /// @param readAll adds every row of the load to a census. It is called only if in doubt.
  public EntityChooser(Sample sample, @Nullable String time, Consumer<Census> readAll) {
    this.time =
        sample.fields().stream()
            .filter(field -> field.name().equals(time))
            .findFirst()
            .orElse(null);
    this.sample = sample;
    this.readAll = readAll;
    this.fields = sample.fields().stream().filter(field -> canIdentify(field.type())).toList();
  }

  private static boolean canIdentify(SqlType type) {
    return type.equals(SqlType.VARCHAR) || (Types.isExact(type) && type.scale() == 0);
  }

  public Choice choose() {
    boolean small = sample.allRows() <= SMALL_TABLE_ROWS;
    List<Candidate> named = candidates(hint -> hint == NameHint.PERSON_OR_DEVICE);
    boolean listsPeople = named.removeIf(candidate -> small && !candidate.recurrence.recurs());
    if (listsPeople && named.isEmpty()) {
      return new Choice(null, "the table is small, and its people or devices hardly recur");
    }
    Candidate best = bestNamed(named, MANY);
    best = best != null ? best : bestByValues();
    best = best != null || !small ? best : bestNamed(named, 2);
    if (best == null) {
      return new Choice(null, "no column has many distinct ids that each recur");
    }
    return new Choice(
        best.field.name(),
        best.hint == NameHint.PERSON_OR_DEVICE
            ? "its name means a person or a device"
            : "it has many distinct values, they recur, and few are NULL");
  }

  private List<Candidate> candidates(Predicate<NameHint> accepted) {
    List<Candidate> candidates = new ArrayList<>();
    for (Field field : sample.rows() == 0 ? List.<Field>of() : fields) {
      NameHint hint = NameHint.of(field.name());
      if (accepted.test(hint) && sample.nullShare(field) <= MOST_NULLS) {
        Recurrence recurrence = new Recurrence(sample, field);
        candidates.add(new Candidate(field, hint, recurrence, recurrence.allDistinct()));
      }
    }
    return candidates;
  }

  /// It asks for some values, because a column named `device` may hold only kinds of device.
  private @Nullable Candidate bestNamed(List<Candidate> named, int fewestValues) {
    return named.stream()
        .filter(candidate -> candidate.distinct >= fewestValues)
        .filter(candidate -> fewestValues < MANY || candidate.recurrence.distinct() > 16)
        .max(Comparator.comparingDouble(this::breadth))
        .orElse(null);
  }

  /// One point for twice the values, and one less for each tenth of NULLs.
  private double breadth(Candidate candidate) {
    return Math.log(candidate.distinct) / Math.log(2) - 10 * sample.nullShare(candidate.field);
  }

  private @Nullable Candidate bestByValues() {
    List<Candidate> recurring = new ArrayList<>();
    List<Candidate> doubtful = new ArrayList<>();
    for (Candidate candidate : candidates(hint -> hint != NameHint.NEVER)) {
      Recurrence recurrence = candidate.recurrence;
      boolean few = recurrence.distinct() < MANY;
      if (!few && recurrence.recurs() && !recurrence.repeatsAreCopies()) {
        recurring.add(candidate);
      } else if (!few || recurrence.isClustered()) {
        doubtful.add(candidate);
      }
    }
    Scored best = highestScore(recurring);
    doubtful.removeIf(candidate -> candidate.hint == NameHint.THING);
    boolean convincing =
        best != null
            && best.candidate.hint != NameHint.THING
            && !best.mayBeMeasure()
            && best.candidate.distinct >= sample.allRows() / 1000.0;
    if (!convincing && !doubtful.isEmpty() && sample.rows() < sample.allRows()) {
      recurring.addAll(recurringInAllRows(doubtful));
      best = highestScore(recurring);
    }
    return best == null ? null : best.candidate;
  }

  private List<Candidate> recurringInAllRows(List<Candidate> doubtful) {
    List<Candidate> recurring = new ArrayList<>();
    Census census = new Census(doubtful.stream().map(Candidate::field).toList(), sample.allRows());
    readAll.accept(census);
    for (Candidate each : doubtful) {
      double distinct = census.distinct(each.field);
      // An estimate from so few kept values is coarse, so it must be well above the limit.
      if (census.recurs(each.field) && distinct >= 2 * MANY) {
        recurring.add(new Candidate(each.field, each.hint, each.recurrence, distinct));
      }
    }
    return recurring;
  }

  /// Dependence costs a look at every other column, so only the leading candidates are tested.
  private @Nullable Scored highestScore(List<Candidate> candidates) {
    return candidates.stream()
        .map(candidate -> score(candidate, ValueLook.of(sample.column(candidate.field))))
        .filter(scored -> scored.look != ValueLook.PROSE)
        .sorted(Comparator.comparingDouble(Scored::points).reversed())
        .limit(FINALISTS)
        .flatMap(scored -> withDependence(scored).stream())
        .max(Comparator.comparingDouble(Scored::points))
        .orElse(null);
  }

  private Scored score(Candidate candidate, ValueLook look) {
    int byName =
        switch (candidate.hint) {
          case PERSON_OR_DEVICE -> 4;
          case ID -> 2;
          case THING -> -6;
          case SILENT, NEVER -> 0;
        };
    int byLook = look == ValueLook.OPAQUE ? 3 : 0;
    return new Scored(candidate, look, breadth(candidate) + byName + byLook);
  }

  /// What looks like a measure loses much, unless its name or other columns speak for it.
  private Optional<Scored> withDependence(Scored scored) {
    Recurrence recurrence = scored.candidate.recurrence;
    if (recurrence.dependence() >= DEPENDENT) {
      // Columns depend on an order too, but it never comes back.
      int points = time != null && recurrence.isMomentary(time) ? -4 : 4;
      return Optional.of(new Scored(scored.candidate, scored.look, scored.points + points));
    }
    if (!scored.mayBeMeasure()) {
      return Optional.of(scored);
    }
    return scored.look == ValueLook.SIGNED || scored.candidate.distinct < MANY_FOR_A_MEASURE
        ? Optional.empty()
        : Optional.of(new Scored(scored.candidate, scored.look, scored.points - 5));
  }
}
