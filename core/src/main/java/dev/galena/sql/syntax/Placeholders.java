package dev.galena.sql.syntax;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.plan.Expr;
import dev.galena.sql.operator.Literal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// The parameters of one statement, `$1` or `?`. Each is read as a literal, so a plan prunes and
/// seeks by it as by any other.
public final class Placeholders {
  private static final int MAX_PARAMETERS = 1 << 20;

  /// The value of a parameter.
  ///
  /// @param text null for NULL
  /// @param type null if its use decides, as for a quoted literal. A DECIMAL keeps its own digits.
  public record Value(@Nullable String text, @Nullable SqlType type) {}

  private final List<Value> values;
  private final boolean open;
  private final List<@Nullable SqlType> types = new ArrayList<>();
  private final IdentityHashMap<Expr, Integer> untyped = new IdentityHashMap<>();

  /// The grammar reads some tokens twice.
  private final IdentityHashMap<Token, Integer> indexes = new IdentityHashMap<>();

  private @Nullable Boolean numbered;

  private Placeholders(List<Value> values, boolean open) {
    this.values = values;
    this.open = open;
  }

  public static Placeholders none() {
    return of(List.of());
  }

  /// The statement must have just as many parameters.
  public static Placeholders of(List<Value> values) {
    return new Placeholders(values, false);
  }

  /// For finding out the types of the parameters, which are all NULL.
  ///
  /// @param declared the types of the first ones, each null if it is unknown
  public static Placeholders open(List<@Nullable SqlType> declared) {
    return new Placeholders(declared.stream().map(type -> new Value(null, type)).toList(), true);
  }

  /// Is told of each conversion. The first of an untyped parameter to anything but text gives it
  /// its type.
  public void noteCast(Expr value, SqlType type) {
    Integer index = open ? untyped.get(value) : null;
    if (index != null && types.get(index) == null && !type.equals(SqlType.VARCHAR)) {
      types.set(index, type);
    }
  }

  /// For each parameter, its type as declared or found so far, or else null.
  public List<@Nullable SqlType> types() {
    return types;
  }

  SqlNode read(Token token, Calls calls) {
    int index = indexes.computeIfAbsent(token, this::index);
    if (index >= values.size() && !open) {
      throw Tokens.error(
          token,
          SqlState.UNDEFINED_PARAMETER,
          "There is no value for parameter $" + (index + 1) + ".");
    }
    while (types.size() <= index) {
      types.add(value(types.size()).type);
    }
    Value value = value(index);
    SqlNode node = calls.untyped(token, value.text);
    if (value.type != null) {
      node = calls.cast(node, new TypeName(value.type, !keepsDigits(value), null));
    } else if (open) {
      untyped.put(Literal.of(node), index);
    }
    return new NamedCall((SqlCall) node, ColumnNames.NAMELESS, true);
  }

  private static boolean keepsDigits(Value value) {
    return value.text != null && value.type != null && value.type.kind() == SqlType.Kind.DECIMAL;
  }

  private Value value(int index) {
    return index < values.size() ? values.get(index) : new Value(null, null);
  }

  private int index(Token token) {
    boolean isNumbered = token.image.length() > 1;
    if (numbered != null && numbered != isNumbered) {
      throw Tokens.error(
          token, SqlState.SYNTAX_ERROR, "A statement's parameters are all $1, $2, ... or all ?.");
    }
    numbered = isNumbered;
    double number = isNumbered ? Double.parseDouble(token.image.substring(1)) : types.size() + 1;
    if (number < 1 || number > MAX_PARAMETERS) {
      throw Tokens.error(
          token,
          SqlState.UNDEFINED_PARAMETER,
          "Parameters are numbered from 1 to " + MAX_PARAMETERS + ".");
    }
    return (int) number - 1;
  }

  /// Follows the parsing.
  void finish() {
    while (open && types.size() < values.size()) {
      types.add(value(types.size()).type);
    }
    if (types.size() < values.size()) {
      throw new GalenaException(
          SqlState.PROTOCOL_VIOLATION,
          "The statement has %s parameters, but %s values are given."
              .formatted(types.size(), values.size()));
    }
  }
}
