package dev.galena.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest extends LoadFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\n1,北京\n2,\n",
        "\uFEFFa,b\r\n1,北京\r\n2,",
        "a,b\r1,北京\r2,\r",
        "\n\n a , b \n\n1,北京\n  \n2,\n\n",
        "\"a\",\"b\"\n\"1\",\"北京\"\n\"2\",\n",
        "a\tb\n1\t北京\n2\t\n",
        "a;b\n1;北京\n2;\n",
        "{\"a\":1,\"b\":\"北京\"}\n{\"a\":2,\"b\":null}\n",
        "\uFEFF{\"a\":1,\"b\":\"\\u5317京\"}\r\n\r\n{\n  \"A\": 2\n}"
      })
  void readsFilesAsPeopleSaveThem(String text) {
    load(request(file("plain", text), file("packed.gz", gzip(text))));
    assertThat(columns()).containsExactly("a BIGINT", "b VARCHAR");
    assertThat(query("SELECT * FROM t ORDER BY a"))
        .containsExactly("1|北京", "1|北京", "2|NULL", "2|NULL");
  }

  @Test
  void aQuotedEmptyFieldIsTextOnlyAmongText() {
    load(file("t.csv", ",s,n\n0,\"\",\"\"\n1,,1\n2,x,\n"));
    assertThat(query("SELECT * FROM t ORDER BY column1"))
        .containsExactly("0||NULL", "1|NULL|1", "2|x|NULL");
  }

  @Test
  void aPointThatMayGroupThousandsStaysText() {
    load(file("t.csv", "a;b\n12.000;0.125\n5;2.5\n"));
    assertThat(columns()).containsExactly("a VARCHAR", "b DECIMAL(18, 3)");
  }

  @Test
  void nestedJsonKeepsItsText() {
    load(file("t.jsonl", "{\"a\": {\"é\": [1.0, \"}\"]}, \"b\": [], \"c\": 1.10}"));
    assertThat(query("SELECT * FROM t")).containsExactly("{\"é\": [1.0, \"}\"]}|[]|1.10");
  }

  @Test
  void chunksEndBetweenRecordsAndKeepLineNumbers() {
    Random random = new Random(1);
    String[] written = {"\"a\r\nb\"", "5\" nail", "\"\"\"\n\"\"\"", "\",\"", "é"};
    String[] meant = {"a\r\nb", "5\" nail", "\"\n\"", ",", "é"};
    StringBuilder text = new StringBuilder("v,n\r\n");
    long[] sums = new long[written.length];
    for (int row = 0; row < 150_000; row++) {
      int kind = random.nextInt(written.length);
      text.append(written[kind]).append(',').append(row).append("\r\n");
      sums[kind] += row;
    }
    long lines = text.toString().lines().count();
    assertThat(failure(file("t.csv", text + "x\r\n")))
        .startsWith("t.csv, line " + (lines + 1) + ": the row has 1 field,");
    load(file("t.csv", text.toString()));
    assertThat(query("SELECT v, sum(n) FROM t GROUP BY v"))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, sums.length).mapToObj(k -> meant[k] + "|" + sums[k]).toList());
  }

  @Test
  void badCsvNamesItsCause() {
    assertThat(failure(file("t.csv", "a,b\n1,2\n3,\"x\n4,5\n")))
        .isEqualTo("t.csv, line 3: a quote in column b is never closed. Nothing was loaded.");
    assertThat(failure(file("t.csv", "a,b\n\"1\"x,2\n")))
        .startsWith("t.csv, line 2: text follows the closing quote in column a.");
    assertThat(failure(file("t.csv", "a,b\n1,2,3\n")))
        .contains("line 2: the row has 3 fields, and the header has 2.", "\"3\"");
    assertThat(failure(file("t.csv", "Sales,,\n,,\na,b,c\n1,2,3\n"))).contains("line 1", "a title");
    assertThat(failure(file("t.csv", "Sales\n\na,b\n1,2\n"))).contains("line 3", "any title");
    assertThat(failure(file("t.csv", "sep=;\na;b\n1;2\n"))).contains("line 1", "sep=");
    assertThat(failure(file("t.csv", "a,b,A\n"))).contains("line 1", "\"A\" is repeated");
    assertThat(failure(file("t.csv", "2026-01-01 10:00:00,u1\n"))).contains("Add a header");
    assertThat(failure(file("t.csv", "a\n\"" + "x\n".repeat(9 << 20))))
        .contains("line 2: the row is longer than 16 MB");
  }

  @Test
  void badJsonNamesItsCause() {
    assertThat(failure(file("t.jsonl", "{\"a\":1}\n{\"a\":2,\"b\":\"x")))
        .startsWith("t.jsonl, line 2: the JSON object is cut short at column b.");
    assertThat(failure(file("t.jsonl", "{\"a\":1}\n\n{\"a\":oops}\n"))).contains("line 3", "oops");
    assertThat(failure(file("t.jsonl", "{\"a\":1}\n7\n"))).contains("line 2", "a JSON object");
    assertThat(failure(file("t.jsonl", "{\"a\":1,\"a\":2}"))).contains("\"a\" is repeated");
    assertThat(failure(file("t.jsonl", "{\"a\":\"\\ud800\"}"))).contains("surrogate");
    assertThat(failure(file("t.jsonl", "{\"a\":" + "[".repeat(5000)))).contains("past a limit");
    assertThat(failure(file("t.json", "[{\"a\":1}]"))).contains("JSON array");
    assertThat(failure(file("t.json", "{}"))).contains("no columns");
  }

  @Test
  void badBytesNameTheirCause() {
    assertThat(failure(file("t.csv", "a\nx\né\n".getBytes(StandardCharsets.ISO_8859_1))))
        .startsWith("t.csv, line 3: the byte 0xE9 is not valid UTF-8.");
    assertThat(failure(file("t.csv", "a\nx\n".getBytes(StandardCharsets.UTF_16))))
        .contains("UTF-16");
    byte[] packed = gzip("a\n1\n2\n");
    assertThat(failure(file("t.csv.gz", Arrays.copyOf(packed, packed.length - 3))))
        .contains("cut short");
    packed[packed.length - 6] ^= 1;
    assertThat(failure(file("t.csv.gz", packed))).contains("damaged");
    assertThat(failure(file("t.csv", ""))).contains("is empty");
    assertThat(failure(file("t.csv", "\n\n"))).contains("is empty");
    assertThat(failure(folder.resolve("missing.csv"))).contains("no such file");
  }

  @Test
  void aHeaderAloneMakesAnEmptyTable() {
    assertThat(load(file("t.csv", "a,b\n")).rows()).isZero();
    assertThat(columns()).containsExactly("a VARCHAR", "b VARCHAR");
  }

  private static byte[] gzip(String text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }
}
