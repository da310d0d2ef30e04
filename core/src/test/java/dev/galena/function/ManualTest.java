package dev.galena.function;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.galena.function.aggregate.AggregateDefinition;
import dev.galena.function.aggregate.AggregateFunctions;
import dev.galena.function.table.TableFunctions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ManualTest {
  private static final Path PAGE = Path.of("../docs/functions.md");

  private static final String PREFACE =
      """
      # Functions and operators

      <!-- Written from the declarations: mvn test -pl core -Dtest=ManualTest -Dgalena.rewrite=true -->

      They mean what they mean in PostgreSQL, unless this page says otherwise. A NULL argument gives NULL,
      except in `concat`, `concat_ws`, `greatest` and `least`. Overflow and division by zero are errors.
      A REAL or DOUBLE result that is too near zero for its type becomes 0, where PostgreSQL raises an error.
      Arguments widen as needed: an integer to DECIMAL or DOUBLE, and a DATE to TIMESTAMP or TIMESTAMPTZ.

      A DECIMAL result has one scale for all rows and at most 38 digits. Dates and times run from 4713 BC
      to the year 99999, with no infinity. Their text begins with the year, as in `2026-01-31 23:59:59+08`.
      """;

  @Test
  void listsEveryDeclaration() throws IOException {
    StringBuilder page = new StringBuilder(PREFACE);
    for (Map.Entry<String, List<Definition>> subject : Functions.SUBJECTS) {
      page.append(heading(subject.getKey()));
      subject
          .getValue()
          .forEach(each -> page.append(row(each.names(), each.meaning(), each.forms())));
    }
    for (Map.Entry<String, List<AggregateDefinition>> subject : AggregateFunctions.SUBJECTS) {
      page.append(heading(subject.getKey()));
      subject
          .getValue()
          .forEach(each -> page.append(row(each.names(), each.meaning(), each.forms())));
    }
    page.append(heading("Table functions"));
    TableFunctions.ALL.forEach(
        each -> page.append(row(List.of(each.name()), each.meaning(), each.forms())));
    if (Boolean.getBoolean("galena.rewrite")) {
      Files.writeString(PAGE, page);
    }
    assertEquals(page.toString(), Files.readString(PAGE), "Run with -Dgalena.rewrite=true.");
  }

  private static String heading(String subject) {
    return "\n## " + subject + "\n\n| name | meaning | types |\n|---|---|---|\n";
  }

  private static String row(
      List<String> spellings, String meaning, List<? extends Overload> overloads) {
    String names =
        spellings.stream()
            .map(name -> "`" + name.replace("|", "\\|") + "`")
            .collect(Collectors.joining(", "));
    String forms =
        overloads.stream()
            .map(form -> "(" + form.parameters() + ") → " + form.result())
            .collect(Collectors.joining("<br>"));
    return "| " + names + " | " + meaning + " | " + forms + " |\n";
  }
}
