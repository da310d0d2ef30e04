package dev.galena.function;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.function.aggregate.Sketches;
import dev.galena.function.nested.ArrayFunctions;
import dev.galena.function.nested.JsonFunctions;
import dev.galena.function.number.MathFunctions;
import dev.galena.function.number.NumberFunctions;
import dev.galena.function.text.RegexpArrays;
import dev.galena.function.text.TextFunctions;
import dev.galena.function.text.TextTools;
import dev.galena.function.time.CalendarFunctions;
import dev.galena.function.time.TimeFunctions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds scalar functions, operators and casts by name.
public final class Functions {
  /// Every declaration, under the manual's headings.
  static final List<Map.Entry<String, List<Definition>>> SUBJECTS =
      List.of(
          Map.entry("Numbers", NumberFunctions.DEFINITIONS),
          Map.entry("More on numbers", MathFunctions.DEFINITIONS),
          Map.entry("Text", TextFunctions.DEFINITIONS),
          Map.entry("More on text", TextTools.DEFINITIONS),
          Map.entry("Dates and times", TimeFunctions.DEFINITIONS),
          Map.entry("More on dates and times", CalendarFunctions.DEFINITIONS),
          Map.entry("Theta sketches", Sketches.DEFINITIONS),
          Map.entry(
              "Arrays",
              Stream.concat(ArrayFunctions.DEFINITIONS.stream(), RegexpArrays.DEFINITIONS.stream())
                  .toList()),
          Map.entry("JSON", JsonFunctions.DEFINITIONS),
          Map.entry("Any type", Extremes.DEFINITIONS),
          Map.entry("NULLs", Inspections.DEFINITIONS));

  private static final Map<String, List<Form>> FORMS = new TreeMap<>();

  static {
    for (Map.Entry<String, List<Definition>> subject : SUBJECTS) {
      for (Definition definition : subject.getValue()) {
        for (String name : definition.names()) {
          FORMS.computeIfAbsent(name, _ -> new ArrayList<>()).addAll(definition.forms());
        }
      }
    }
  }

  private Functions() {}

  /// Every name, in lower case, operators included.
  public static Set<String> names() {
    return Collections.unmodifiableSet(FORMS.keySet());
  }

  /// Chooses among a name's forms.
  ///
  /// @param arguments null for an untyped literal: NULL or a quoted string
  /// @param constants each literal's value (a `String` for a quoted one), and null for the other
  ///   arguments. The result types of `round(x, 2)` and `extract` depend on them.
  public static Signature resolve(
      String name, List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
    return choose(name, arguments).signature(arguments, constants);
  }

  /// Prepares a call whose signature [#resolve] gave, or a "cast" or "try_cast" for which
  /// [Casts#exists].
  public static Implementation bind(String name, CallSite site) {
    if (name.equals("try_cast")) {
      return Casts.bindOrNull(site);
    }
    return name.equals("cast")
        ? Casts.bind(site)
        : choose(name, new ArrayList<@Nullable SqlType>(site.signature().parameters()))
            .binder()
            .bind(site);
  }

  private static Form choose(String name, List<@Nullable SqlType> arguments) {
    List<Form> forms = FORMS.get(Names.fold(name));
    if (forms == null) {
      List<String> words = names().stream().filter(Functions::isWord).toList();
      throw new GalenaException(
          SqlState.UNDEFINED_FUNCTION,
          "There is no function " + name + "." + Names.suggestion(name, words));
    }
    return Overload.choose(name, forms, arguments);
  }

  private static boolean isWord(String name) {
    return Character.isLetter(name.charAt(0));
  }
}
