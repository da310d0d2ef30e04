package dev.galena.cli;

import dev.galena.Session;
import dev.galena.SqlScript;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/// The interactive SQL prompt.
final class Shell {
  private static final Pattern QUIT = Pattern.compile("(?i)\\s*(\\\\q|quit|exit)\\s*;?\\s*");

  /// What users of psql, SQLite and DuckDB try first.
  private static final Pattern HELP = Pattern.compile("(?i)\\s*(help\\s*;?\\s*|[\\\\.].*)");

  private static final String KEYS =
      "End a statement with a semicolon. Tab completes, Ctrl-C cancels, Ctrl-D quits.";

  private Shell() {}

  @SuppressWarnings("SystemConsoleNull") // It is null without a terminal again from JDK 25.
  static boolean hasTerminal() {
    Console console = System.console();
    return console != null && console.isTerminal();
  }

  static void run(Session session, Output.Format format) throws IOException {
    try (Terminal terminal =
        TerminalBuilder.builder().system(true).graphemeCluster(false).build()) {
      terminal.handle(Terminal.Signal.INT, _ -> session.cancel());
      LineReader reader = reader(terminal, session);
      System.err.println(KEYS);
      for (String input = read(reader); !QUIT.matcher(input).matches(); input = read(reader)) {
        if (HELP.matcher(input).matches()) {
          System.err.println(
              "SHOW TABLES; lists the tables, and DESCRIBE name; the columns of one.");
          System.err.println(KEYS);
          continue;
        }
        try {
          for (String statement : SqlScript.split(input)) {
            System.err.println("(" + Output.printResult(session, statement, format) + ")");
          }
        } catch (RuntimeException | VirtualMachineError failure) {
          Output.printFailure(failure);
        }
      }
    }
  }

  private static LineReader reader(Terminal terminal, Session session) {
    return LineReaderBuilder.builder()
        .terminal(terminal)
        .parser(new StatementParser())
        .completer(new SqlCompleter(session))
        .variable(
            LineReader.HISTORY_FILE, Path.of(System.getProperty("user.home"), ".galena_history"))
        .variable(LineReader.SECONDARY_PROMPT_PATTERN, "     -> ")
        .option(LineReader.Option.CASE_INSENSITIVE, true)
        // In SQL, "!" and the backslash are not the shell's.
        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
        .build();
  }

  private static String read(LineReader reader) {
    try {
      return reader.readLine("galena> ");
    } catch (UserInterruptException controlC) {
      return "";
    } catch (EndOfFileException controlD) {
      return "quit";
    }
  }

  /// Asks for more lines until the last statement has its semicolon.
  private static final class StatementParser extends DefaultParser {
    StatementParser() {
      setEscapeChars((char[]) null);
      setQuoteChars(new char[0]);
    }

    @Override
    public ParsedLine parse(String input, int cursor, ParseContext context) {
      if (context == ParseContext.ACCEPT_LINE
          && !SqlScript.isComplete(input)
          && !QUIT.matcher(input).matches()
          && !HELP.matcher(input).matches()) {
        throw new EOFError(-1, -1, "The statement has no semicolon yet.");
      }
      return super.parse(input, cursor, context);
    }

    @Override
    public boolean isDelimiterChar(CharSequence input, int position) {
      char character = input.charAt(position);
      return !Character.isLetterOrDigit(character) && character != '_';
    }
  }
}
