package dev.galena.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class AnswersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [[{"number": "1.50"}]]              | [["1.5"]]                     | true
          [[{"number": "9007199254740993"}]]  | [["9007199254740992"]]        | false
          [[{"number": "10000000000"}]]       | [[10000000001]]               | false
          [[{"number": "0"}]]                 | [[null]]                      | false
          [[0.30000000000000004]]             | [[0.3]]                       | true
          [[0.3001]]                          | [[0.3]]                       | false
          [["1.10"]]                          | [["1.1"]]                     | false
          [[null]]                            | [[""]]                        | false
          [[{"time": "2026-01-05T00:00"}]]    | [["2026-01-05"]]              | true
          [[{"time": "2026-01-05T10:00"}]]    | [["2026-01-05 10:00:00.000"]] | true
          [[{"time": "2026-01-05T10:00"}]]    | [["2026-01-05T10:00:00.001"]] | false
          [["a"], ["b"]]                      | [["b"], ["a"]]                | false
          [["a"]]                             | [["a"], ["b"]]                | false
          [["a"]]                             | [["a", "b"]]                  | false
          """)
  void onlySpellingAndFloatingPointRoundingMayDiffer(String expected, String actual, boolean same) {
    JsonMapper json = JsonMapper.shared();

    assertThat(Answers.difference(json.readTree(expected), json.readTree(actual)).isEmpty())
        .isEqualTo(same);
  }
}
