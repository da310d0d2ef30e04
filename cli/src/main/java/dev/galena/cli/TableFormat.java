package dev.galena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.galena.column.Field;
import dev.galena.server.text.Rows;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jline.utils.WCWidth;

/// Aligned columns for people to read. Rows are laid out a page at a time, so any number fits in
/// memory, and a column may widen from one page to the next.
final class TableFormat {
  private static final int PAGE_ROWS = 1000;

  /// A longer value sticks out of its column, and does not pad every other row.
  private static final int MAX_WIDTH = 200;

  /// The lines of one value.
  private record Cell(List<String> lines) {
    Cell(String text) {
      this(Arrays.stream(text.split("\n", -1)).map(Output::printable).toList());
    }
  }

  private final List<Field> columns;
  private final OutputStream out;
  private final int[] widths;

  private TableFormat(List<Field> columns, OutputStream out) {
    this.columns = columns;
    this.out = out;
    this.widths = new int[columns.size()];
  }

  static void write(Rows rows, OutputStream out) throws IOException {
    if (!rows.columns().isEmpty()) {
      new TableFormat(rows.columns(), out).writePages(rows);
    }
  }

  private void writePages(Rows rows) throws IOException {
    List<Cell> header = columns.stream().map(column -> new Cell(column.name())).toList();
    widen(header);
    List<List<Cell>> page = readPage(rows);
    writeRow(header);
    var rule = new StringJoiner("-+-");
    Arrays.stream(widths).forEach(width -> rule.add("-".repeat(width)));
    writeLine(rule.toString());
    for (; !page.isEmpty(); page = readPage(rows)) {
      for (List<Cell> row : page) {
        writeRow(row);
      }
    }
  }

  private List<List<Cell>> readPage(Rows rows) {
    List<List<Cell>> page = new ArrayList<>();
    while (page.size() < PAGE_ROWS && rows.next()) {
      List<Cell> row = new ArrayList<>();
      for (int column = 0; column < widths.length; column++) {
        row.add(new Cell(Objects.requireNonNullElse(rows.text(column), "NULL")));
      }
      widen(row);
      page.add(row);
    }
    return page;
  }

  private void widen(List<Cell> row) {
    for (int column = 0; column < widths.length; column++) {
      for (String line : row.get(column).lines()) {
        widths[column] = Math.max(widths[column], Math.min(width(line), MAX_WIDTH));
      }
    }
  }

  private void writeRow(List<Cell> row) throws IOException {
    int height = row.stream().mapToInt(cell -> cell.lines().size()).max().orElse(0);
    for (int index = 0; index < height; index++) {
      var line = new StringJoiner(" | ");
      for (int column = 0; column < widths.length; column++) {
        List<String> lines = row.get(column).lines();
        line.add(pad(index < lines.size() ? lines.get(index) : "", column));
      }
      writeLine(line.toString());
    }
  }

  private String pad(String text, int column) {
    String padding = " ".repeat(Math.max(0, widths[column] - width(text)));
    if (columns.get(column).type().isNumber()) {
      return padding + text;
    }
    return column == widths.length - 1 ? text : text + padding;
  }

  private void writeLine(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
  }

  private static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).sum();
  }
}
