package dev.galena;

import dev.galena.sql.syntax.Parser;
import java.util.List;

/// Cuts a text into statements at the semicolons outside quotes and comments.
public final class SqlScript {
  private SqlScript() {}

  /// The statements, without their semicolons and without empty ones. The last needs no semicolon.
  public static List<String> split(String text) {
    return Parser.split(text).statements();
  }

  /// The line, from 1, on which a statement starts, given its place in [#split].
  public static int lineOf(String text, int statement) {
    return Parser.split(text).lines().get(statement);
  }

  /// Whether every statement, quote and comment in `text` has ended, so that a shell may run it.
  public static boolean isComplete(String text) {
    return Parser.split(text).complete();
  }
}
