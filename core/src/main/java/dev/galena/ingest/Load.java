package dev.galena.ingest;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.catalog.Catalog;
import dev.galena.catalog.TableColumn;
import dev.galena.catalog.TableSchema;
import dev.galena.catalog.Transaction;
import dev.galena.column.Batch;
import dev.galena.column.Field;
import dev.galena.ingest.keys.Census;
import dev.galena.ingest.keys.Choice;
import dev.galena.ingest.keys.EntityChooser;
import dev.galena.ingest.keys.Sample;
import dev.galena.ingest.keys.TimeChooser;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.Source;
import dev.galena.ingest.typing.ColumnSurvey;
import dev.galena.ingest.typing.Converter;
import dev.galena.ingest.typing.NearMisses;
import dev.galena.ingest.typing.Survey;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Writes some files to a table, with types guessed from a sample.
///
/// Every row is surveyed as it is read. At the first that needs other types, writing stops and the
/// rest is only surveyed, so a second attempt knows them all.
final class Load {
  private final LoadRequest request;
  private final @Nullable TableSchema table;
  private final List<InputFile> files;
  private final List<Source> sources;
  private final Reading reading;
  private final Survey survey;

  /// Held only until writing begins, which needs the memory.
  private @Nullable Sample unusedSample;

  private volatile boolean misfit;

  /// @param table the table, unless it is new
  /// @param zone the zone of a new table
  Load(
      LoadRequest request,
      @Nullable TableSchema table,
      List<InputFile> files,
      Reading reading,
      ZoneId zone) {
    this.request = request;
    this.table = table;
    this.files = files;
    this.reading = reading;
    if (table != null) {
      requireSame("time", Stream.ofNullable(request.time()), Stream.ofNullable(table.time()));
      requireSame("entity", Stream.ofNullable(request.entity()), Stream.ofNullable(table.entity()));
      requireSame("sort-key", request.sortKey().stream(), table.sortKey().stream());
    }
    sources = files.stream().map(InputFile::source).toList();
    String time = request.time();
    if (time != null && table == null && holdsDateKeys(time, zone)) {
      time = null;
    }
    survey = new Survey(table, sources, time, table == null ? zone : table.zone());
    unusedSample = reading.sample(sources, survey);
    if (survey.columns().isEmpty()
        || isUnseen(request.time())
        || isUnseen(request.entity())
        || request.sortKey().stream().anyMatch(this::isUnseen)) {
      reading.all(
          "Scanning",
          sources,
          _ -> true,
          (_, piece, batch, scratch) -> survey.observe(piece, batch, scratch));
    }
    if (survey.columns().isEmpty()) {
      throw BadInput.malformed(sources.getFirst().name(), "the file has no columns.");
    }
  }

  /// Such a column stays an integer, where any other time column is read as times.
  private boolean holdsDateKeys(String column, ZoneId zone) {
    Sample plain = reading.sample(sources, new Survey(null, sources, null, zone));
    return TimeChooser.holdsDateKeys(plain, column);
  }

  boolean isOf(@Nullable TableSchema otherTable, List<InputFile> otherFiles) {
    return Objects.equals(table, otherTable) && files.equals(otherFiles);
  }

  private void requireSame(String role, Stream<String> asked, Stream<TableColumn> chosen) {
    List<String> wanted = asked.map(Names::fold).toList();
    List<String> names = chosen.map(TableColumn::name).toList();
    String present = names.isEmpty() ? LoadRequest.NONE : String.join(",", names);
    if (!wanted.isEmpty() && !String.join(",", wanted).equals(Names.fold(present))) {
      throw new GalenaException(
          SqlState.INVALID_PARAMETER_VALUE,
          "Table %s exists with --%s %s, and a load cannot change that. Leave the option out."
              .formatted(request.table(), role, present));
    }
  }

  private boolean isUnseen(@Nullable String asked) {
    return asked != null
        && survey.column(asked) == null
        && !Names.fold(asked).equals(LoadRequest.NONE);
  }

  /// Returns null if the transaction must be dropped, and another attempt made.
  @Nullable LoadReport attempt(Catalog catalog, Transaction transaction, LoadSummary summary) {
    List<Field> fields = survey.fields();
    TableSchema schema =
        table == null ? create(transaction, fields, summary) : extend(transaction, table, fields);
    unusedSample = null;
    Converter[] converters = new Converter[reading.scheduler().threads()];
    Arrays.setAll(converters, _ -> new Converter(survey, fields));
    NearMisses nearMisses = new NearMisses(survey);
    String step = misfit ? "Reading again" : "Reading";
    misfit = false;
    try (TableWriter writer =
        new TableWriter(
            catalog, transaction, schema, reading.scheduler(), reading.cancellation())) {
      reading.all(
          step,
          sources,
          _ -> true,
          (worker, piece, raw, scratch) -> {
            RawBatch observed = survey.observe(piece, raw, scratch);
            Batch batch = misfit ? null : converters[worker].convert(observed, scratch);
            if (batch == null) {
              misfit = true;
            } else if (batch.rows() > 0) {
              nearMisses.observe(observed, scratch);
              writer.add(worker, piece, batch, scratch);
            }
          });
      if (misfit) {
        return null;
      }
      long rows = writer.finish(reading.progress());
      for (InputFile file : files) {
        transaction.putToken(schema.name(), file.fingerprint(), file.path().toString());
      }
      return summary.loaded(rows, survey, nearMisses.remarks());
    }
  }

  private TableSchema create(Transaction transaction, List<Field> fields, LoadSummary summary) {
    Sample sample = unusedSample == null ? reading.sample(sources, survey) : unusedSample;
    Choice time = choose("--time", request.time(), () -> TimeChooser.choose(sample));
    List<String> sortKey = sortKey();
    Choice entity =
        choose(
            "--entity",
            request.entity(),
            () ->
                sortKey.isEmpty()
                    ? new EntityChooser(sample, time.column(), this::count).choose()
                    : new Choice(null, "the table has a sort key"));
    summary.chose(time, entity, sortKey);
    return transaction.createTable(
        request.table(), fields, time.column(), entity.column(), sortKey, survey.zone());
  }

  private List<String> sortKey() {
    List<String> asked = request.sortKey();
    boolean none =
        asked.size() == 1 && survey.column(asked.getFirst()) == null && !isUnseen(asked.getFirst());
    return none ? List.of() : asked;
  }

  private Choice choose(String option, @Nullable String asked, Supplier<Choice> chooser) {
    if (asked == null) {
      return chooser.get();
    }
    if (isUnseen(asked)) {
      List<String> names = survey.fields().stream().map(Field::name).toList();
      throw new GalenaException(
          SqlState.UNDEFINED_COLUMN,
          "There is no column %s for %s.%s"
              .formatted(asked, option, Names.suggestion(asked, names)));
    }
    ColumnSurvey column = survey.column(asked);
    return new Choice(column == null ? null : column.name(), option + " says so");
  }

  private void count(Census census) {
    reading.all(
        "Scanning", sources, census::wants, (_, _, batch, scratch) -> census.add(batch, scratch));
  }

  private static TableSchema extend(Transaction transaction, TableSchema old, List<Field> fields) {
    TableSchema schema = old;
    for (Field field : fields) {
      TableColumn column = old.column(field.name());
      if (column == null) {
        schema = transaction.addColumn(old.name(), field);
      } else if (!column.type().equals(field.type())) {
        schema = transaction.widenColumn(old.name(), field.name(), field.type());
      }
    }
    return schema;
  }
}
