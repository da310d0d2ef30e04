package dev.galena.function;

import static dev.galena.column.SqlType.BOOLEAN;
import static dev.galena.column.SqlType.VARCHAR;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.function.nested.NestedCasts;
import dev.galena.function.number.NumberCasts;
import dev.galena.function.time.TimeCasts;

/// Conversions between types.
public final class Casts {
  /// Returns its argument.
  public static final Implementation UNCHANGED =
      Implementation.ordered(arguments -> arguments.vectors().getFirst());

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

  private static Vector parse(Texts texts, TextParser parser, SqlType type) {
    VectorBuilder builder = new VectorBuilder(type.physical());
    for (int row = 0; row < texts.rows(); row++) {
      parser.append(texts.get(row), builder);
    }
    return builder.build();
  }
}
