package dev.galena.function.time;

import static dev.galena.column.SqlType.BIGINT;
import static dev.galena.column.SqlType.DATE;
import static dev.galena.column.SqlType.DOUBLE;
import static dev.galena.column.SqlType.INTERVAL;
import static dev.galena.column.SqlType.TIMESTAMP;
import static dev.galena.column.SqlType.TIMESTAMPTZ;
import static dev.galena.column.SqlType.VARCHAR;
import static dev.galena.function.Definition.define;
import static dev.galena.function.Parameters.takes;

import dev.galena.column.Interval;
import dev.galena.column.SqlType;
import dev.galena.function.CallSite;
import dev.galena.function.Definition;
import dev.galena.function.Form;
import dev.galena.function.Form.Binder;
import dev.galena.function.Implementation;
import dev.galena.function.Limits;
import dev.galena.function.Row;
import dev.galena.function.Specialised;
import dev.galena.function.number.Divisor;
import java.math.RoundingMode;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/// Declares the functions that reshape intervals, and those on times that DuckDB and Presto have.
public final class CalendarFunctions {
  private static final Binder ADD_UNITS = Specialised.on(TimeSpans::add, 0);

  public static final List<Definition> DEFINITIONS =
      List.of(
          define(
              "make_interval",
              "The interval of some `years`, `months`, `weeks`, `days`, `hours`, `mins` and `secs`,"
                  + " in this order or by name: `make_interval(days => 7)`.",
              takes()
                  .optionally(BIGINT, BIGINT, BIGINT, BIGINT, BIGINT, BIGINT, DOUBLE)
                  .gives(INTERVAL, site -> Row.each(site, TimeSpans::make))),
          define("justify_hours", "Turns 24 hours into a day.", reshaped(TimeSpans::justifyHours)),
          define("justify_days", "Turns 30 days into a month.", reshaped(TimeSpans::justifyDays)),
          define("justify_interval", "Does both.", reshaped(TimeSpans::justify)),
          define(
              "date_diff datediff",
              "`date_diff('day', from, to)` counts the starts of a unit that lie between, as DuckDB"
                  + " does: from 23:00 to 01:00 is one day.",
              between(TimeSpans::boundaries)),
          define(
              "date_sub datesub",
              "As `date_diff`, but counts whole units, which is what Presto's `date_diff` does.",
              between(TimeSpans::wholeUnits)),
          define(
              "date_add dateadd",
              "`date_add('day', 7, time)` adds some units.",
              takes(VARCHAR, BIGINT, TIMESTAMP).gives(TIMESTAMP, ADD_UNITS),
              takes(VARCHAR, BIGINT, TIMESTAMPTZ).gives(TIMESTAMPTZ, ADD_UNITS),
              takes(VARCHAR, BIGINT, DATE).gives(DATE, ADD_UNITS)),
          define("date_add", "`time + interval`.", shifted(1)),
          define("date_subtract", "`time - interval`.", shifted(-1)),
          define(
              "time_bucket",
              "`date_bin` from Monday 2000-01-03 00:00 UTC, or from the third argument.",
              ofTimes(type ->
                  takes(INTERVAL, type)
                      .optionally(type)
                      .gives(type, Specialised.on(Truncation::bin, 0, 2)))),
          define(
              "last_day last_day_of_month",
              "The last day of the month.",
              ofTimes(type -> takes(type).gives(DATE, CalendarFunctions::lastDay))),
          define("dayname", "The day of the week, in English.", named("FMDay")),
          define("monthname", "The month, in English.", named("FMMonth")),
          field("dayofmonth day_of_month", "As `day`.", TimeField.DAY),
          field("dayofyear day_of_year", "The day of the year.", TimeField.DOY),
          field("dayofweek", "The day of the week, from 0 for Sunday.", TimeField.DOW),
          field("isodow day_of_week", "The same, from 1 for Monday.", TimeField.ISODOW),
          field("weekofyear week_of_year", "As `week`.", TimeField.WEEK),
          define(
              "epoch to_unixtime",
              "`extract(epoch FROM value)`.",
              Stream.of(TIMESTAMP, TIMESTAMPTZ, INTERVAL)
                  .map(type -> takes(type).gives(DOUBLE, site -> TimeField.EPOCH.bind(site, 0)))
                  .toArray(Form[]::new)),
          define(
              "from_unixtime",
              "As `to_timestamp` of seconds.",
              takes(DOUBLE).gives(TIMESTAMPTZ, _ -> Implementation.ordered(TimeCasts::ofEpoch))),
          define(
              "epoch_ms",
              "The milliseconds since 1970 of a time, rounded as in DuckDB, or the time of some"
                  + " milliseconds.",
              takes(TIMESTAMP).gives(BIGINT, _ -> toMilliseconds()),
              takes(TIMESTAMPTZ).gives(BIGINT, _ -> toMilliseconds()),
              takes(BIGINT)
                  .gives(
                      TIMESTAMP,
                      _ ->
                          Implementation.ordered(
                              Limits.of(TIMESTAMP).affine(Micros.MILLISECOND, 0).on(0)))),
          define(
              "strftime",
              "Writes a time by C's " + PercentPatterns.STRFTIME.listed() + ".",
              written(PercentPatterns.STRFTIME)),
          define("strptime", "Reads a time by such a pattern.", read(PercentPatterns.STRFTIME)),
          define(
              "date_format",
              "Writes a time by MySQL's " + PercentPatterns.DATE_FORMAT.listed() + ".",
              written(PercentPatterns.DATE_FORMAT)),
          define(
              "date_parse", "Reads a time by such a pattern.", read(PercentPatterns.DATE_FORMAT)));

  private CalendarFunctions() {}

  private static Form[] ofTimes(Function<SqlType, Form> form) {
    return new Form[] {form.apply(TIMESTAMP), form.apply(TIMESTAMPTZ)};
  }

  private static Form reshaped(UnaryOperator<Interval> function) {
    return takes(INTERVAL)
        .gives(INTERVAL, site -> Row.each(site, row -> function.apply(row.interval(0))));
  }

  private static Form[] between(Binder binder) {
    return ofTimes(type -> takes(VARCHAR, type, type).gives(BIGINT, Specialised.on(binder, 0)));
  }

  private static Form[] shifted(int sign) {
    return ofTimes(
        type -> takes(type, INTERVAL).gives(type, site -> TimeArithmetic.shift(site, sign)));
  }

  private static Definition field(String names, String meaning, TimeField field) {
    return define(
        names, meaning, ofTimes(type -> takes(type).gives(BIGINT, site -> field.bind(site, 0))));
  }

  private static Form[] named(String pattern) {
    return ofTimes(type -> takes(type).gives(VARCHAR, site -> TimePattern.bind(site, pattern)));
  }

  private static Form[] written(PercentPatterns style) {
    Binder binder = site -> TimePattern.bind(site, style.translate(site.constant(1, String.class)));
    return ofTimes(type -> takes(type, VARCHAR).gives(VARCHAR, Specialised.on(binder, 1)));
  }

  private static Form read(PercentPatterns style) {
    Binder binder = site -> PatternParser.bindExact(site, style);
    return takes(VARCHAR, VARCHAR).gives(TIMESTAMP, Specialised.on(binder, 1));
  }

  private static Implementation lastDay(CallSite site) {
    ZoneClock clock = ZoneClock.of(site.parameter(0), site.zone());
    DayMemo ends = new DayMemo(date -> date.with(TemporalAdjusters.lastDayOfMonth()).toEpochDay());
    return Implementation.of(ends.on(0, clock)).monotonicOver(clock.toClock()::isSteady);
  }

  private static Implementation toMilliseconds() {
    return Implementation.ordered(
        new Divisor(Micros.MILLISECOND).quotient(RoundingMode.HALF_UP).on(0));
  }
}
