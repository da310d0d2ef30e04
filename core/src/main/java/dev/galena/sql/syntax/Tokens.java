package dev.galena.sql.syntax;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.sql.operator.Positions;
import java.io.StringReader;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.parser.SqlParserPos;

/// What tokens stand for.
final class Tokens {
  private static final Pattern ESCAPE =
      Pattern.compile(
          "''|\\\\([0-7]{1,3}|x\\p{XDigit}{1,2}|u\\p{XDigit}{4}|U000\\p{XDigit}{5}|.)",
          Pattern.DOTALL);

  private Tokens() {}

  static GrammarTokenManager of(String text) {
    // The stream's buffer grows by small steps, which is quadratic for a long literal.
    return new GrammarTokenManager(
        new SimpleCharStream(new StringReader(text), 1, 1, text.length() + 1));
  }

  static boolean isReserved(Token token) {
    return token.kind >= GrammarConstants.ALL && token.kind <= GrammarConstants.WITH;
  }

  static SqlParserPos position(Token token) {
    return new SqlParserPos(Math.max(1, token.beginLine), Math.max(1, token.beginColumn));
  }

  static GalenaException error(Token token, SqlState state, String message) {
    return Positions.error(position(token), state, message);
  }

  /// A name that was not written, at the position of `token`.
  static Token named(Token token, String name) {
    Token named = new Token(GrammarConstants.NAME, name);
    named.beginLine = token.beginLine;
    named.beginColumn = token.beginColumn;
    return named;
  }

  static SqlIdentifier identifier(Token token) {
    String name =
        token.kind == GrammarConstants.QUOTED_NAME
            ? token.image.substring(1, token.image.length() - 1).replace("\"\"", "\"")
            : token.image;
    if (name.isEmpty()) {
      throw error(
          token, SqlState.SYNTAX_ERROR, "A name cannot be empty. Text takes 'single' quotes.");
    }
    return new SqlIdentifier(
        name, position(token).withQuoting(token.kind == GrammarConstants.QUOTED_NAME));
  }

  /// The statement's text from `first` to `last`, comments and all.
  static String between(Token first, Token last) {
    StringBuilder text = new StringBuilder(first.image);
    for (Token token = first; !token.equals(last); ) {
      token = token.next;
      int end = text.length();
      for (Token gap = token.specialToken; gap != null; gap = gap.specialToken) {
        text.insert(end, gap.image);
      }
      text.append(token.image);
    }
    return text.toString();
  }

  static String text(Token token) {
    String image = token.image;
    if (token.kind == GrammarConstants.STRING) {
      return image.substring(1, image.length() - 1).replace("''", "'");
    }
    return ESCAPE
        .matcher(image.substring(2, image.length() - 1))
        .replaceAll(escape -> Matcher.quoteReplacement(unescaped(token, escape)));
  }

  private static String unescaped(Token token, MatchResult match) {
    String escape = match.group(1);
    if (escape == null) {
      return "'";
    }
    char first = escape.charAt(0);
    boolean octal = first >= '0' && first <= '7';
    if (!octal && (escape.length() == 1 || Character.isSurrogate(first))) {
      int control = "bfnrt".indexOf(first);
      return control < 0 ? escape : "\b\f\n\r\t".substring(control, control + 1);
    }
    int code = octal ? Integer.parseInt(escape, 8) : Integer.parseInt(escape.substring(1), 16);
    if (code > 0x7F && (octal || first == 'x')) {
      throw Positions.unsupported(position(token), "The escape of a byte above 127");
    }
    return Character.toString(code);
  }
}
