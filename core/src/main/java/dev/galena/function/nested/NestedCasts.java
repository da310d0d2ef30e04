package dev.galena.function.nested;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.Constant;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import dev.galena.column.nested.ArrayBytes;
import dev.galena.column.nested.Elements;
import dev.galena.column.nested.Json;
import dev.galena.function.Arguments;
import dev.galena.function.CallSite;
import dev.galena.function.Casts;
import dev.galena.function.Functions;
import dev.galena.function.Implementation;
import dev.galena.function.Kernel;
import dev.galena.function.Signature;
import dev.galena.function.TextParser;
import dev.galena.function.ValueText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/// Casts from an array to another, and from JSON to a number or a boolean.
public final class NestedCasts {
  private NestedCasts() {}

  public static boolean exists(SqlType from, SqlType to) {
    return from.isArray()
        ? to.isArray() && Casts.exists(from.element(), to.element())
        : from.equals(SqlType.JSON) && (to.isNumber() || to.equals(SqlType.BOOLEAN));
  }

  public static Implementation bind(CallSite site) {
    SqlType from = site.parameter(0);
    SqlType to = site.result();
    if (!from.isArray()) {
      return fromJson(to, site);
    }
    if (ArrayBytes.widens(from, to)) {
      return Casts.UNCHANGED;
    }
    UnaryOperator<Vector> cast = cast(from.element(), to.element(), site);
    return Implementation.of(arguments -> {
      Elements elements = Elements.of(arguments.texts(0), from.element());
      return elements.with(cast.apply(elements.values())).pack(arguments.scratch());
    });
  }

  /// The cast of a flattened vector that may hold NULLs.
  static UnaryOperator<Vector> cast(SqlType from, SqlType to, CallSite outer) {
    Signature signature = new Signature(List.of(from), to);
    CallSite site =
        new CallSite(signature, Collections.singletonList(null), outer.zone(), outer.now());
    Kernel kernel = Functions.bind("cast", site).kernel();
    return vector -> {
      Vector values = vector instanceof Sparse sparse ? sparse.values() : vector;
      if (values.rows() == 0) {
        return Constant.ofNull(to.physical(), vector.rows());
      }
      Vector cast = kernel.apply(new Arguments(List.of(values), values.rows(), Scratch.HEAP));
      return vector instanceof Sparse sparse ? new Sparse(sparse.filled(), cast) : cast;
    };
  }

  private static Implementation fromJson(SqlType to, CallSite site) {
    Json.Kind wanted = to.isNumber() ? Json.Kind.NUMBER : Json.Kind.BOOLEAN;
    TextParser parser = ValueText.parser(to, site.zone());
    return Implementation.of(arguments -> {
      Texts values = arguments.texts(0);
      VectorBuilder results = new VectorBuilder(to.physical());
      for (int row = 0; row < values.rows(); row++) {
        Json value = Json.of(values, row);
        if (value.kind() == Json.Kind.NULL) {
          results.appendNull();
        } else if (value.kind() == wanted) {
          parser.append(to.isInteger() ? rounded(value.text()) : value.text(), results);
        } else {
          throw new GalenaException(
              SqlState.INVALID_PARAMETER_VALUE,
              "A JSON %s cannot be cast to %s.%s"
                  .formatted(
                      value.kind(), to, value.isScalar() ? " Take its text with ->> first." : ""));
        }
      }
      return results.build();
    });
  }

  private static String rounded(String number) {
    return number.indexOf('.') < 0
        ? number
        : new BigDecimal(number).setScale(0, RoundingMode.HALF_UP).toPlainString();
  }
}
