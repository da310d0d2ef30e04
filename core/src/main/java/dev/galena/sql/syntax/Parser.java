package dev.galena.sql.syntax;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.sql.operator.NestedOperators;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.parser.SqlParserPos;

/// Reads statements and scripts.
public final class Parser {
  static final int MAX_DEPTH = 1000;
  private static final int MAX_CHARACTERS = 16 << 20;

  /// The statements of a text, without their semicolons.
  ///
  /// @param lines the line on which each starts
  /// @param complete whether the text ends outside any statement, quote and comment
  public record Script(List<String> statements, List<Integer> lines, boolean complete) {}

  private Parser() {}

  public static Syntax parse(String sql, Operators operators, Placeholders parameters) {
    if (sql.length() > MAX_CHARACTERS) {
      throw new GalenaException(
          SqlState.PROGRAM_LIMIT_EXCEEDED,
          "The statement has %s characters, and the limit is %s. Load large data from a file."
              .formatted(sql.length(), MAX_CHARACTERS));
    }
    Grammar grammar = new Grammar(Tokens.of(sql));
    grammar.windows = new WindowCalls(operators.coercion());
    grammar.calls = new Calls(operators);
    grammar.nested = new NestedCalls(new NestedOperators(operators), grammar.calls);
    grammar.parameters = parameters;
    try {
      Syntax statement = grammar.Statement();
      parameters.finish();
      return statement;
    } catch (ParseException _) {
      throw grammar.unexpected();
    } catch (TokenMgrError _) {
      // Any character is a token, so only the end of the text inside a comment leads here.
      SimpleCharStream comment = grammar.token_source.input_stream;
      throw Positions.error(
          new SqlParserPos(comment.getBeginLine(), comment.getBeginColumn()),
          SqlState.SYNTAX_ERROR,
          "The comment that opens here is never closed.");
    }
  }

  public static Script split(String text) {
    List<String> statements = new ArrayList<>();
    List<Integer> lines = new ArrayList<>();
    GrammarTokenManager tokens = Tokens.of(text);
    int offset = 0;
    int start = -1;
    try {
      for (Token token = tokens.getNextToken();
          token.kind != GrammarConstants.EOF;
          token = tokens.getNextToken()) {
        int end = offset;
        for (Token gap = token.specialToken; gap != null; gap = gap.specialToken) {
          offset += gap.image.length();
        }
        if (token.kind != GrammarConstants.SEMICOLON && start < 0) {
          start = offset;
          lines.add(token.beginLine);
        } else if (token.kind == GrammarConstants.SEMICOLON && start >= 0) {
          statements.add(text.substring(start, end));
          start = -1;
        }
        offset += token.image.length();
      }
    } catch (TokenMgrError _) {
      // An unclosed comment stays in the last statement, whose parsing reports it.
      if (start < 0) {
        start = offset;
        lines.add(tokens.input_stream.getBeginLine());
      }
      offset = text.length();
    }
    if (start >= 0) {
      statements.add(text.substring(start, offset));
    }
    return new Script(statements, lines, start < 0);
  }
}
