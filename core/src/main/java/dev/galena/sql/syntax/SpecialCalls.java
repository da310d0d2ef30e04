package dev.galena.sql.syntax;

import dev.galena.base.Names;
import dev.galena.base.SqlState;
import dev.galena.column.SqlType;
import dev.galena.sql.operator.Collation;
import dev.galena.sql.operator.Operators;
import dev.galena.sql.operator.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/// Builds the syntax tree of the functions that are written in a way of their own.
record SpecialCalls(Calls calls, Operators operators) {
  private static final List<String> INTERVAL_PARTS =
      List.of("years", "months", "weeks", "days", "hours", "mins", "secs");

  private static final List<String> TAKE_UNIT = List.of("datediff", "dateadd");

  SqlNode collated(SqlNode value, SqlIdentifier collation) {
    String key =
        switch (Names.fold(collation.getSimple())) {
          case "c", "posix", "default", "ucs_basic" -> null;
          case "natural", "alphanumeric" -> "natural_key";
          case "numeric" -> "numeric_key";
          default ->
              throw Positions.error(
                  collation.getParserPosition(),
                  SqlState.UNDEFINED_OBJECT,
                  "There is no collation %s. There are \"C\", natural and numeric."
                      .formatted(collation.getSimple()));
        };
    SqlNode bare = Collation.bare(value);
    return key == null
        ? bare
        : new SqlBasicCall(
            new Collation(operators.function(key)), List.of(bare), value.getParserPosition());
  }

  SqlNode tryCast(Token token, SqlNode value, TypeName type) {
    return new NamedCall(
        calls.limited(
            new SqlBasicCall(
                operators.tryCast(type.type()), List.of(value), Tokens.position(token)),
            type),
        "try_cast",
        false);
  }

  /// `INTERVAL (count) unit`, where `one` is an interval's text.
  SqlNode interval(Token token, SqlNode count, String one) {
    SqlNode unit = calls.cast(calls.untyped(token, one), new TypeName(SqlType.INTERVAL));
    return new SqlBasicCall(operators.function("*"), List.of(count, unit), Tokens.position(token));
  }

  /// In `datediff(day, a, b)` and `dateadd(day, n, t)`, a bare unit is no column.
  List<SqlNode> withUnitQuoted(Token function, List<SqlNode> arguments) {
    if (arguments.size() != 3
        || !TAKE_UNIT.contains(Names.fold(function.image))
        || !(arguments.getFirst() instanceof SqlIdentifier unit && unit.isSimple())) {
      return arguments;
    }
    return List.of(calls.untyped(function, unit.getSimple()), arguments.get(1), arguments.get(2));
  }

  /// Puts an argument of `make_interval` in its place: that of its name, or else the next.
  void placeIntervalPart(List<@Nullable SqlNode> parts, @Nullable Token name, SqlNode value) {
    int place = name == null ? parts.size() : INTERVAL_PARTS.indexOf(Names.fold(name.image));
    while (parts.size() <= place) {
      parts.add(null);
    }
    if (place < 0 || parts.set(place, value) != null) {
      throw Positions.error(
          value.getParserPosition(),
          SqlState.UNDEFINED_FUNCTION,
          "make_interval takes each of " + String.join(", ", INTERVAL_PARTS) + " once.");
    }
  }

  SqlNode makeInterval(Token token, List<@Nullable SqlNode> parts) {
    SqlNode zero = calls.number(token, "0");
    List<SqlNode> all = new ArrayList<>();
    parts.forEach(part -> all.add(Objects.requireNonNullElse(part, zero)));
    return calls.function(token, "make_interval", all.toArray(SqlNode[]::new));
  }
}
