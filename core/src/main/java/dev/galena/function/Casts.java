package dev.galena.function;

import static dev.galena.column.SqlType.BOOLEAN;
import static dev.galena.column.SqlType.VARCHAR;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.nested.NestedCasts;
import dev.galena.function.number.NumberCasts;
import dev.galena.function.time.TimeCasts;
import java.util.List;

/// Conversions between types.
public final class Casts {
  /// Returns its argument.
  public static final Implementation UNCHANGED =
      Implementation.ordered(arguments -> arguments.vectors().getFirst());

  /// The class of SQLSTATE for faults of a value.
  private static final String DATA_EXCEPTIONS = "22";

  private Casts() {}

  public static boolean exists(SqlType from, SqlType to) {
    return Types.common(from, to) != null
        || from.equals(VARCHAR)
        || to.equals(VARCHAR)
        || NestedCasts.exists(from, to)
        || (from.equals(BOOLEAN) && to.isInteger())
        || (from.isInteger() && to.equals(BOOLEAN));
  }

  static Implementation bind(CallSite site) {
    SqlType from = site.parameter(0);
    SqlType to = site.result();
    if (!exists(from, to)) {
      throw new GalenaException(SqlState.CANNOT_COERCE, from + " cannot be cast to " + to + ".");
    } else if (from.equals(to)) {
      return UNCHANGED;
    } else if (to.equals(VARCHAR)) {
      return Row.each(site, row -> ValueText.format(from, row.value(0, from), site.zone()));
    } else if (from.equals(VARCHAR)) {
      TextParser parser = ValueText.castParser(to, site.zone());
      return Implementation.of(arguments -> parse(arguments.texts(0), parser, to));
    } else if (from.isNested()) {
      return NestedCasts.bind(site);
    } else if (from.equals(BOOLEAN)) {
      return UNCHANGED;
    } else if (to.equals(BOOLEAN)) {
      return Row.eachLong(row -> row.integer(0) == 0 ? 0 : 1);
    }
    return from.isTime() ? TimeCasts.bind(from, to, site.zone()) : NumberCasts.bind(from, to);
  }

  /// A cast that gives NULL for a value that it cannot convert.
  static Implementation bindOrNull(CallSite site) {
    Physical physical = site.result().physical();
    if (site.parameter(0).equals(VARCHAR) && !site.result().equals(VARCHAR)) {
      TextParser parser = ValueText.castParser(site.result(), site.zone());
      return Implementation.of(arguments -> {
        VectorBuilder results = new VectorBuilder(physical);
        for (Row row = new Row(arguments); row.next(); ) {
          if (!parser.tryAppend(row.text(0), results)) {
            results.appendNull();
          }
        }
        return results.build();
      });
    }
    Kernel cast = bind(site).kernel();
    return Implementation.of(arguments -> {
      VectorBuilder results = new VectorBuilder(physical);
      castOrNull(cast, arguments.flattened(0), results, arguments.scratch());
      return results.build();
    });
  }

  /// Halves the rows until each fault is alone.
  private static void castOrNull(
      Kernel cast, Vector values, VectorBuilder results, Scratch scratch) {
    int rows = values.rows();
    long mark = scratch.mark();
    try {
      results.append(cast.apply(new Arguments(List.of(values), rows, scratch)), scratch);
    } catch (GalenaException failure) {
      if (!failure.state().code().startsWith(DATA_EXCEPTIONS)) {
        throw failure;
      } else if (rows == 1) {
        results.appendNull();
      } else {
        castOrNull(cast, values.slice(0, rows / 2, scratch), results, scratch);
        castOrNull(cast, values.slice(rows / 2, rows - rows / 2, scratch), results, scratch);
      }
    }
    scratch.release(mark);
  }

  private static Vector parse(Texts texts, TextParser parser, SqlType type) {
    VectorBuilder builder = new VectorBuilder(type.physical());
    for (int row = 0; row < texts.rows(); row++) {
      parser.append(texts.get(row), builder);
    }
    return builder.build();
  }
}
