package dev.galena.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.galena.Galena;
import dev.galena.Session;
import dev.galena.base.Names;
import dev.galena.function.Functions;
import dev.galena.function.aggregate.AggregateFunctions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/// Replays the [CorpusFile]s in every [Mode].
class CorpusTest {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> answersAsPostgresDid() throws IOException {
    List<CorpusFile> files = CorpusFile.all();
    return Stream.of(Mode.values())
        .map(mode -> DynamicTest.dynamicTest(mode.name(), () -> replay(files, mode)));
  }

  @Test
  void callsEveryFunction() throws IOException {
    String sql =
        CorpusFile.all().stream()
            .flatMap(file -> file.cases().stream())
            .map(each -> Names.fold(each.sql()))
            .collect(Collectors.joining("\n"));
    List<String> uncalled =
        Stream.concat(Functions.names().stream(), AggregateFunctions.names().stream())
            .filter(name ->
                !Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)").matcher(sql).find())
            .toList();
    assertEquals(List.of(), uncalled);
  }

  private void replay(List<CorpusFile> files, Mode mode) {
    List<String> faults = new ArrayList<>();
    try (Galena galena = mode.open(folder)) {
      for (CorpusFile file : files) {
        Session session = galena.session();
        for (CorpusFile.Case each : file.cases()) {
          String difference = each.expected().differenceFrom(session, mode.adapt(each.sql()));
          if (difference != null) {
            faults.add(
                "%s, %s: %s\n  %s"
                    .formatted(mode, file.path().getFileName(), each.sql(), difference));
          }
        }
      }
    }
    assertTrue(faults.isEmpty(), () -> "\n" + String.join("\n", faults));
  }
}
