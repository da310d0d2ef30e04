package dev.galena.sql.syntax;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.sql.operator.Positions;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;

/// How the grammar looks ahead, finds unreserved keywords, and refuses what it cannot read.
abstract class TokenCursor implements GrammarConstants {
  private static final Set<String> OTHER_STATEMENTS =
      words(
          "alter analyze begin call checkpoint comment commit copy create deallocate declare"
              + " discard drop execute grant lock merge optimize pivot pragma prepare reindex reset"
              + " revoke rollback savepoint start summarize unpivot vacuum");

  /// Words of clauses that we do not run. They are no aliases, or the clause would be misread.
  private static final Set<String> OTHER_CLAUSES =
      words(
          "anti asof collate isnull notnull overlaps qualify returning semi similar tablesample"
              + " window");

  private static final Set<String> INTERVAL_UNITS =
      words("year quarter month week day hour minute second millisecond microsecond");
  private static final Set<Integer> AFTER_QUERY =
      Set.of(UNION, INTERSECT, EXCEPT, ORDER, LIMIT, OFFSET, FETCH, RPAREN);
  private static final Set<Integer> JOIN_STARTS =
      Set.of(CROSS, FULL, INNER, JOIN, LEFT, NATURAL, RIGHT);
  private static final Pattern PLAIN_NUMBER = Pattern.compile(" *[+-]?[0-9]+(\\.[0-9]*)? *");

  private static final int QUERY_LEVELS = 5;

  private int depth;

  /// The token `index` places after the last one that was read.
  abstract Token getToken(int index);

  abstract Token getNextToken();

  final boolean at(String... words) {
    for (int index = 0; index < words.length; index++) {
      if (!words[index].equalsIgnoreCase(getToken(index + 1).image)) {
        return false;
      }
    }
    return true;
  }

  /// Reads `words` if they come next.
  final boolean accept(String... words) {
    boolean found = at(words);
    for (int read = 0; found && read < words.length; read++) {
      getNextToken();
    }
    return found;
  }

  final void expect(String... words) {
    if (!accept(words)) {
      throw unexpected();
    }
  }

  final void expectAny(String... choices) {
    if (Stream.of(choices).noneMatch(this::accept)) {
      throw unexpected();
    }
  }

  final boolean atAlias() {
    Token next = getToken(1);
    return next.kind == QUOTED_NAME
        || (next.kind == NAME && !OTHER_CLAUSES.contains(Names.fold(next.image)));
  }

  final boolean atJoin() {
    return JOIN_STARTS.contains(getToken(1).kind) || at("asof");
  }

  final boolean atFrame() {
    return at("rows") || at("range") || at("groups");
  }

  /// Whether no expression of the present clause starts at the token `index` places ahead.
  final boolean atClauseEnd(int index) {
    Token next = getToken(index);
    return AFTER_QUERY.contains(next.kind)
        || Set.of(EOF, SEMICOLON, HAVING).contains(next.kind)
        || OTHER_CLAUSES.contains(Names.fold(next.image));
  }

  /// Reads what may follow a sort key.
  final SqlNode withDirection(SqlNode key) {
    boolean descending = !accept("asc") && accept("desc");
    return Queries.directed(key, descending, nullsFirst(descending));
  }

  final boolean nullsFirst(boolean descending) {
    return accept("nulls", "first") || (!accept("nulls", "last") && descending);
  }

  /// Reads IGNORE NULLS or RESPECT NULLS, and tells whether it was the first.
  final boolean acceptIgnoreNulls() {
    return !accept("respect", "nulls") && accept("ignore", "nulls");
  }

  final boolean atTypedLiteral() {
    return getToken(1).kind == NAME
        && (getToken(2).kind == STRING
            || at("double", "precision")
            || at("timestamp", "with", "time")
            || at("timestamp", "without", "time"));
  }

  /// Whether a query in parentheses comes next, rather than an expression or a join that starts
  /// with one.
  final boolean queryInParentheses() {
    int opened = 0;
    Token token = getToken(1);
    for (; opened <= Parser.MAX_DEPTH && token.kind == LPAREN; token = after(token)) {
      opened++;
    }
    int kind = token.kind;
    boolean values = "values".equalsIgnoreCase(token.image) && after(token).kind == LPAREN;
    boolean table =
        "table".equalsIgnoreCase(token.image)
            && (after(token).kind == NAME || after(token).kind == QUOTED_NAME);
    if (opened == 0 || (kind != SELECT && kind != FROM && kind != WITH && !values && !table)) {
      return false;
    }
    // Whenever one of the inner parentheses closes, the query must go on or close too.
    for (int open = opened; opened > 1 && token.kind != EOF; ) {
      open += token.kind == LPAREN ? 1 : token.kind == RPAREN ? -1 : 0;
      token = after(token);
      if (open < opened) {
        opened = open;
        if (!AFTER_QUERY.contains(token.kind)) {
          return false;
        }
      }
    }
    return true;
  }

  abstract Token after(Token token);

  /// Joins an interval's text with the unit that follows it, as in `INTERVAL '1' HOUR`.
  final String withIntervalUnit(String text) {
    if (accept("year", "to", "month") || accept("day", "to", "second")) {
      return text;
    }
    String unit = Names.fold(getToken(1).image);
    if (PLAIN_NUMBER.matcher(text).matches()
        && INTERVAL_UNITS.contains(unit.replaceFirst("s$", ""))) {
      if (text.contains(".") && !unit.startsWith("second")) {
        throw unsupported("A fraction before a unit outside the quotes");
      }
      getNextToken();
      refuse("This range of interval fields", "to");
      return text + " " + unit;
    }
    if (INTERVAL_UNITS.contains(unit)) {
      throw unsupported("A unit after an interval that is no plain number");
    }
    return text;
  }

  /// Reads the unit that follows `INTERVAL (count)`.
  final String intervalUnit() {
    if (!INTERVAL_UNITS.contains(Names.fold(getToken(1).image).replaceFirst("s$", ""))) {
      throw unsupported("An interval with a precision");
    }
    return getNextToken().image;
  }

  final int depth() {
    return depth;
  }

  /// Goes one level deeper, and returns the level before.
  final int nest() {
    if (depth >= Parser.MAX_DEPTH) {
      throw Tokens.error(
          getToken(1),
          SqlState.STATEMENT_TOO_COMPLEX,
          "The statement nests or chains more than "
              + Parser.MAX_DEPTH
              + " levels deep. A subquery or a join counts as "
              + QUERY_LEVELS
              + ".");
    }
    return depth++;
  }

  /// As [#nest], for a query, a join or a set operation, which cost more to plan.
  final int nestQuery() {
    int before = depth;
    depth += QUERY_LEVELS - 1;
    nest();
    return before;
  }

  final void unnest(int level) {
    depth = level;
  }

  /// Refuses `feature` if any of `starts` comes next.
  final void refuse(String feature, String... starts) {
    for (String start : starts) {
      if (at(start)) {
        throw unsupported(feature);
      }
    }
  }

  final void refuseTableConstraint() {
    if (at("primary", "key")
        || at("foreign", "key")
        || at("unique", "(")
        || at("check", "(")
        || at("constraint")) {
      throw unsupported("A constraint");
    }
  }

  final boolean atOtherStatement() {
    return OTHER_STATEMENTS.contains(Names.fold(getToken(1).image));
  }

  final Syntax refuseStatement() {
    int words =
        at("create", "or", "replace") ? 4 : at("create") || at("drop") || at("alter") ? 2 : 1;
    String name =
        IntStream.rangeClosed(1, words)
            .mapToObj(index -> getToken(index).image)
            .collect(Collectors.joining(" "));
    throw unsupported(name.toUpperCase(Locale.ROOT));
  }

  final void refuseSecondStatement() {
    if (getToken(1).kind != EOF && getToken(1).kind != SEMICOLON) {
      throw Tokens.error(
          getToken(1),
          SqlState.SYNTAX_ERROR,
          "A second statement starts here. Send one at a time.");
    }
  }

  final GalenaException unsupported(String feature) {
    return Positions.unsupported(Tokens.position(getToken(1)), feature);
  }

  /// The error for a next token that fits nowhere.
  final GalenaException unexpected() {
    Token next = getToken(1);
    if (next.kind == UNSUPPORTED || OTHER_CLAUSES.contains(Names.fold(next.image))) {
      return unsupported("The syntax \"" + next.image + "\"");
    }
    if (at("using", "sample")) {
      return unsupported("USING SAMPLE");
    }
    String message =
        switch (next.kind) {
          case EOF -> "The statement ends too early.";
          case UNCLOSED -> "The quote that opens here is never closed.";
          default ->
              "Syntax error at \"%.40s\".".formatted(next.image)
                  + (Tokens.isReserved(next) ? " As a name, this word needs double quotes." : "");
        };
    return Tokens.error(next, SqlState.SYNTAX_ERROR, message);
  }

  static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }
}
