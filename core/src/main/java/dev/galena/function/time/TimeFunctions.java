package dev.galena.function.time;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.DATE;
import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.column.SqlType.INTEGER;
import static dev.galena.column.SqlType.INTERVAL;
import static dev.galena.column.SqlType.TIMESTAMP;
import static dev.galena.column.SqlType.TIMESTAMPTZ;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.Constant;
import dev.galena.column.SqlType;
import dev.galena.column.Values;
import dev.galena.function.CallSite;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Form.Binder;
import dev.galena.function.Functions;
import dev.galena.function.Implementation;
import dev.galena.function.Row;
import dev.galena.function.Signature;
import dev.galena.function.Specialised;
import dev.galena.function.number.Divisor;
import dev.galena.function.number.LongArithmetic;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Declares the operators and functions on dates, times and intervals.
public final class TimeFunctions {
  private static final Binder LATER = site -> TimeArithmetic.shift(site, 1);
  private static final Binder EARLIER = site -> TimeArithmetic.shift(site, -1);
  private static final Binder TRUNCATE = Specialised.on(Truncation::truncate, 0, 2);
  private static final Binder BIN = Specialised.on(Truncation::bin, 0, 2);
  private static final Binder FIELD =
      Specialised.on(site -> TimeField.named(site.constant(0, String.class)).bind(site, 1), 0);
  private static final Binder AT_ZONE = Specialised.on(TimeCasts::atZone, 0);
  private static final Binder BY_PATTERN = Specialised.on(PatternParser::bind, 1);
  private static final Binder TO_CHAR = Specialised.on(TimePattern::bind, 1);

  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "+",
              "Adds an interval, or days to a date. Months and days follow the session's clock, so"
                  + " a day may have 23 or 25 hours.",
              takes(TIMESTAMP, INTERVAL).gives(TIMESTAMP, LATER),
              takes(INTERVAL, TIMESTAMP).gives(TIMESTAMP, LATER),
              takes(TIMESTAMPTZ, INTERVAL).gives(TIMESTAMPTZ, LATER),
              takes(INTERVAL, TIMESTAMPTZ).gives(TIMESTAMPTZ, LATER),
              takes(DATE, BIGINT).gives(DATE, LongArithmetic::add),
              takes(BIGINT, DATE).gives(DATE, LongArithmetic::add),
              takes(INTERVAL, INTERVAL)
                  .gives(
                      INTERVAL,
                      byRow(row -> TimeArithmetic.sum(row.interval(0), row.interval(1))))),
          define(
              "-",
              "Subtracts an interval or days, or gives the days or the time between two values.",
              takes(TIMESTAMP, INTERVAL).gives(TIMESTAMP, EARLIER),
              takes(TIMESTAMPTZ, INTERVAL).gives(TIMESTAMPTZ, EARLIER),
              takes(DATE, BIGINT).gives(DATE, LongArithmetic::subtract),
              takes(DATE, DATE).gives(INTEGER, LongArithmetic::subtract),
              takes(TIMESTAMP, TIMESTAMP).gives(INTERVAL, TimeArithmetic::difference),
              takes(TIMESTAMPTZ, TIMESTAMPTZ).gives(INTERVAL, TimeArithmetic::difference),
              takes(INTERVAL, INTERVAL)
                  .gives(
                      INTERVAL,
                      byRow(row ->
                          TimeArithmetic.sum(
                              row.interval(0), TimeArithmetic.negate(row.interval(1))))),
              takes(INTERVAL)
                  .gives(INTERVAL, byRow(row -> TimeArithmetic.negate(row.interval(0))))),
          define(
              "*",
              "Multiplies an interval.",
              takes(INTERVAL, DOUBLE)
                  .gives(
                      INTERVAL,
                      byRow(row -> TimeArithmetic.multiply(row.interval(0), row.number(1)))),
              takes(DOUBLE, INTERVAL)
                  .gives(
                      INTERVAL,
                      byRow(row -> TimeArithmetic.multiply(row.interval(1), row.number(0))))),
          define(
              "/",
              "Divides an interval.",
              takes(INTERVAL, DOUBLE)
                  .gives(
                      INTERVAL,
                      byRow(row -> TimeArithmetic.divide(row.interval(0), row.number(1))))),
          define(
              "date_trunc datetrunc",
              "The start of the "
                  + words(TimeUnit.values())
                  + ", in the session's zone or the given one. Weeks begin on Monday.",
              takes(VARCHAR, TIMESTAMP).gives(TIMESTAMP, TRUNCATE),
              takes(VARCHAR, TIMESTAMPTZ).optionally(VARCHAR).gives(TIMESTAMPTZ, TRUNCATE),
              takes(VARCHAR, INTERVAL).gives(INTERVAL, Specialised.on(TimeSpans::truncate, 0))),
          define(
              "date_bin",
              "`date_bin(stride, time, origin)` is the start of the stride that holds the time,"
                  + " counted from the origin.",
              takes(INTERVAL, TIMESTAMP, TIMESTAMP).gives(TIMESTAMP, BIN),
              takes(INTERVAL, TIMESTAMPTZ, TIMESTAMPTZ).gives(TIMESTAMPTZ, BIN)),
          define(
              "extract",
              "`extract(field FROM value)` reads the "
                  + words(TimeField.values())
                  + ". The epoch, second and millisecond are DOUBLE, and the others BIGINT. See"
                  + " [SQL](sql.md#differences-from-postgresql) for dividing them.",
              ofTimes(type ->
                  takes(VARCHAR, type).gives("BIGINT", TimeField::extractSignature, FIELD))),
          define(
              "date_part datepart",
              "As `extract`, with the field as text.",
              ofTimes(type -> takes(VARCHAR, type).gives(DOUBLE, FIELD))),
          shorthand(TimeField.YEAR),
          shorthand(TimeField.QUARTER),
          shorthand(TimeField.MONTH),
          shorthand(TimeField.WEEK),
          shorthand(TimeField.DAY),
          shorthand(TimeField.HOUR),
          shorthand(TimeField.MINUTE),
          define(
              "second",
              "The whole seconds of the minute.",
              ofTimes(type ->
                  takes(type)
                      .gives(
                          BIGINT,
                          site ->
                              TimeField.SECOND
                                  .bind(site, 0)
                                  .andThen(
                                      Implementation.ordered(
                                          new Divisor(Micros.SECOND)
                                              .quotient(RoundingMode.DOWN)
                                              .on(0)))))),
          define(
              "date",
              "A cast to DATE.",
              toDate(VARCHAR),
              toDate(DATE),
              toDate(TIMESTAMP),
              toDate(TIMESTAMPTZ)),
          define(
              "timezone",
              "`value AT TIME ZONE zone` reads an instant on a zone's clock, or the reverse. Name a"
                  + " region, such as `Asia/Shanghai`: as in PostgreSQL, `UTC+8` lies west of"
                  + " Greenwich.",
              takes(VARCHAR, TIMESTAMPTZ).gives(TIMESTAMP, AT_ZONE),
              takes(VARCHAR, TIMESTAMP).gives(TIMESTAMPTZ, AT_ZONE),
              takes(VARCHAR, DATE)
                  .gives(
                      "TIMESTAMP",
                      (_, _) -> new Signature(List.of(VARCHAR, TIMESTAMPTZ), TIMESTAMP),
                      AT_ZONE)),
          define(
              "make_date",
              "The date of a year, month and day.",
              takes(BIGINT, BIGINT, BIGINT).gives(DATE, byRow(TimeFunctions::makeDate))),
          define(
              "make_timestamp",
              "The time of a year, month, day, hour, minute and second.",
              takes(BIGINT, BIGINT, BIGINT, BIGINT, BIGINT, DOUBLE)
                  .gives(TIMESTAMP, byRow(TimeFunctions::makeTimestamp))),
          define(
              "make_timestamptz",
              "The same, on the session's clock or that of the given zone.",
              takes(BIGINT, BIGINT, BIGINT, BIGINT, BIGINT, DOUBLE)
                  .optionally(VARCHAR)
                  .gives(TIMESTAMPTZ, Specialised.on(TimeFunctions::makeInstant, 6))),
          define(
              "age",
              "The years, months, days and time from the second argument to the first, or from the"
                  + " only one to the start of today.",
              takes(TIMESTAMP).optionally(TIMESTAMP).gives(INTERVAL, TimeArithmetic::age),
              takes(TIMESTAMPTZ).optionally(TIMESTAMPTZ).gives(INTERVAL, TimeArithmetic::age)),
          define(
              "to_timestamp",
              "Reads text by a pattern of `YYYY`, `YY`, `MM`, `Month`, `Mon`, `DDD`, `DD`, `Day`,"
                  + " `Dy`, `HH24`, `HH12`, `AM`, `MI`, `SS`, `MS`, `US`, `TZH`, `TZM` and `\"plain"
                  + " text\"`.",
              takes(VARCHAR, VARCHAR).gives(TIMESTAMPTZ, BY_PATTERN)),
          define(
              "to_date",
              "As `to_timestamp`, for a date.",
              takes(VARCHAR, VARCHAR).gives(DATE, BY_PATTERN)),
          define(
              "to_timestamp",
              "The instant some seconds after 1970-01-01 00:00 UTC.",
              takes(DOUBLE).gives(TIMESTAMPTZ, _ -> Implementation.ordered(TimeCasts::ofEpoch))),
          define(
              "to_char",
              "Writes a time by a pattern of `YYYY`, `YY`, `IYYY`, `Q`, `MM`, `Month`, `Mon`, `IW`,"
                  + " `WW`, `DDD`, `DD`, `D`, `ID`, `Day`, `Dy`, `HH24`, `HH12`, `AM`, `MI`, `SS`,"
                  + " `MS`, `US`, `FF1` to `FF6`, `OF`, `TZH`, `TZM`, `BC`, `CC` and `\"plain"
                  + " text\"`. `FM` before a field drops its padding, and `th` after one makes an"
                  + " ordinal.",
              takes(TIMESTAMP, VARCHAR).gives(VARCHAR, TO_CHAR),
              takes(TIMESTAMPTZ, VARCHAR).gives(VARCHAR, TO_CHAR),
              takes(INTERVAL, VARCHAR)
                  .gives(
                      VARCHAR, byRow(row -> IntervalPattern.write(row.interval(0), row.text(1))))),
          define(
              "now current_timestamp transaction_timestamp statement_timestamp",
              "When the statement began.",
              present(TIMESTAMPTZ, CallSite::now)),
          define(
              "localtimestamp",
              "When the statement began, on the session's clock.",
              present(TIMESTAMP, site -> LocalDateTime.ofInstant(site.now(), site.zone()))),
          define(
              "current_date today",
              "Today, in the session's zone.",
              present(DATE, site -> LocalDate.ofInstant(site.now(), site.zone()))));

  private TimeFunctions() {}

  private static Binder byRow(Function<Row, @Nullable Object> function) {
    return site -> Row.each(site, function);
  }

  private static Form[] ofTimes(Function<SqlType, Form> form) {
    return Stream.of(TIMESTAMP, TIMESTAMPTZ, INTERVAL).map(form).toArray(Form[]::new);
  }

  private static Definition shorthand(TimeField field) {
    String name = Names.fold(field.name());
    return define(
        name,
        "`extract(" + name + " FROM value)`, as an integer.",
        ofTimes(type -> takes(type).gives(BIGINT, site -> field.bind(site, 0))));
  }

  private static Form toDate(SqlType from) {
    return takes(from).gives(DATE, site -> Functions.bind("cast", site));
  }

  private static Form present(SqlType type, Function<CallSite, Object> value) {
    return takes()
        .gives(
            type,
            site ->
                Implementation.of(
                    in -> new Constant(Values.single(type, value.apply(site)), in.rows())));
  }

  private static LocalDate makeDate(Row row) {
    long year = row.integer(0);
    try {
      if (year != 0) {
        return LocalDate.of(
            Math.toIntExact(year < 0 ? year + 1 : year),
            Math.toIntExact(row.integer(1)),
            Math.toIntExact(row.integer(2)));
      }
    } catch (DateTimeException _) {
      // Refused below, in words that name the date.
    }
    throw new GalenaException(
        SqlState.DATETIME_FIELD_OVERFLOW,
        "There is no date " + year + "-" + row.integer(1) + "-" + row.integer(2) + ".");
  }

  private static LocalDateTime makeTimestamp(Row row) {
    long hour = row.integer(3);
    long minute = row.integer(4);
    double second = row.number(5);
    double micros = Math.rint(((hour * 60.0 + minute) * 60 + second) * Micros.SECOND);
    if (hour < 0
        || minute < 0
        || minute > 59
        || !(second >= 0 && second <= 60)
        || micros > Micros.DAY) {
      throw new GalenaException(
          SqlState.DATETIME_FIELD_OVERFLOW,
          "There is no time " + hour + ":" + minute + ":" + second + ".");
    }
    return makeDate(row).atStartOfDay().plus((long) micros, ChronoUnit.MICROS);
  }

  private static Implementation makeInstant(CallSite site) {
    ZoneId zone = site.arity() > 6 ? Zones.requireIso(site.constant(6, String.class)) : site.zone();
    ZoneClock.Shift shift = new ZoneClock(zone).toInstant();
    return Row.each(
        site,
        row ->
            Values.toInstant(
                shift.apply(Values.toMicros(makeTimestamp(row).toInstant(ZoneOffset.UTC)))));
  }

  private static String words(Enum<?>[] choices) {
    List<String> names =
        Stream.of(choices).map(choice -> "`" + Names.fold(choice.name()) + "`").toList();
    return String.join(", ", names.subList(0, names.size() - 1)) + " or " + names.getLast();
  }
}
