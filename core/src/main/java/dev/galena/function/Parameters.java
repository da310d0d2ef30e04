package dev.galena.function;

import dev.galena.column.SqlType;
import dev.galena.column.SqlType.Kind;
import dev.galena.function.number.NumberParser;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The arguments that one form of a function takes.
public interface Parameters {
  /// Stands for every DECIMAL in a declaration.
  SqlType DECIMAL = SqlType.decimal(SqlType.MAX_PRECISION, SqlType.MAX_LONG_PRECISION);

  /// The cost of arguments that do not fit.
  int UNFIT = 1 << 20;

  static Listed takes(SqlType... types) {
    return new Listed(List.of(types), types.length);
  }

  /// `count` arguments of any types, and then some of given types.
  static Parameters takesAny(int count, SqlType... rest) {
    return new Generic(count, takes(rest));
  }

  /// How the manual and errors name a declared type.
  private static String name(SqlType type) {
    return type.isArray() ? name(type.element()) + "[]" : type.kind().name();
  }

  /// How far `arguments` must be converted: 0 for not at all, and at least [#UNFIT] if they cannot.
  int cost(List<@Nullable SqlType> arguments);

  /// The types to which fitting arguments are cast.
  List<SqlType> types(List<@Nullable SqlType> arguments, List<@Nullable Object> constants);

  default Form gives(SqlType result, Form.Binder binder) {
    return new Form(this, name(result), (types, _) -> new Signature(types, result), binder);
  }

  /// A form whose types follow from those of its arguments.
  default Form gives(String result, Form.Typing typing, Form.Binder binder) {
    return new Form(this, result, typing, binder);
  }

  /// Parameters of given types, of which those past `required` may be left out.
  record Listed(List<SqlType> declared, int required) implements Parameters {
    private static final int CONVERSION = 100;

    /// The types to which an argument is converted unasked, the likeliest first.
    private static final List<Kind> TARGETS =
        List.of(
            Kind.INTEGER, Kind.BIGINT, Kind.DOUBLE, Kind.DECIMAL, Kind.TIMESTAMP, Kind.TIMESTAMPTZ);

    public Listed optionally(SqlType... more) {
      return new Listed(Stream.concat(declared.stream(), Stream.of(more)).toList(), required);
    }

    @Override
    public int cost(List<@Nullable SqlType> arguments) {
      if (arguments.size() < required || arguments.size() > declared.size()) {
        return UNFIT;
      }
      int cost = 0;
      for (int index = 0; index < arguments.size(); index++) {
        SqlType argument = arguments.get(index);
        SqlType parameter = declared.get(index);
        cost += argument == null ? literalCost(parameter, arguments) : cost(argument, parameter);
      }
      return cost;
    }

    private static int cost(SqlType argument, SqlType parameter) {
      if (argument.kind() == parameter.kind()) {
        return 0;
      }
      SqlType common = Types.common(argument, parameter);
      return common != null && common.kind() == parameter.kind()
          ? CONVERSION + TARGETS.indexOf(parameter.kind())
          : UNFIT;
    }

    /// An untyped literal is taken to be of its neighbour's type, or else text, or else a DOUBLE.
    private static int literalCost(SqlType parameter, List<@Nullable SqlType> arguments) {
      if (arguments.stream().anyMatch(other -> other != null && other.kind() == parameter.kind())) {
        return 0;
      }
      return switch (parameter.kind()) {
        case VARCHAR -> 1;
        case DOUBLE -> 2;
        default -> 3;
      };
    }

    @Override
    public List<SqlType> types(
        List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
      return IntStream.range(0, arguments.size())
          .mapToObj(index ->
              declared.get(index).equals(DECIMAL)
                  ? decimal(arguments.get(index), constants.get(index))
                  : declared.get(index))
          .toList();
    }

    /// A literal takes only the digits that it has, which keeps results in a long.
    private static SqlType decimal(@Nullable SqlType argument, @Nullable Object constant) {
      if (constant instanceof Long integer) {
        return Types.decimal(BigDecimal.valueOf(integer).precision(), 0);
      }
      if (argument != null) {
        return Types.asDecimal(argument);
      }
      return constant instanceof String text ? NumberParser.decimalTypeOf(text) : DECIMAL;
    }

    @Override
    public String toString() {
      StringBuilder text = new StringBuilder();
      for (int index = 0; index < declared.size(); index++) {
        String next = (index == 0 ? "" : ", ") + name(declared.get(index));
        text.append(index < required ? next : "[" + next + "]");
      }
      return text.toString();
    }
  }

  /// The first `count` arguments keep their types, whatever they are.
  record Generic(int count, Listed rest) implements Parameters {
    @Override
    public int cost(List<@Nullable SqlType> arguments) {
      return arguments.size() < count
          ? UNFIT
          : rest.cost(arguments.subList(count, arguments.size()));
    }

    @Override
    public List<SqlType> types(
        List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
      int size = arguments.size();
      return Stream.concat(
              arguments.stream().limit(count).map(type -> type == null ? SqlType.VARCHAR : type),
              rest.types(arguments.subList(count, size), constants.subList(count, size)).stream())
          .toList();
    }

    @Override
    public String toString() {
      return String.join(", ", List.of("T", "U", "V").subList(0, count))
          + (rest.declared().isEmpty() ? "" : ", " + rest);
    }
  }

  /// From `least` to `most` arguments of any types, each cast to text.
  record AsText(int least, int most) implements Parameters {
    @Override
    public int cost(List<@Nullable SqlType> arguments) {
      if (arguments.size() < least || arguments.size() > most) {
        return UNFIT;
      }
      // Arrays and JSON have a || of their own.
      return arguments.stream().anyMatch(type -> type != null && type.isNested()) ? 1 : 0;
    }

    @Override
    public List<SqlType> types(
        List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
      return Collections.nCopies(arguments.size(), SqlType.VARCHAR);
    }

    @Override
    public String toString() {
      return String.join(", ", Collections.nCopies(least, "any")) + (most > least ? ", ..." : "");
    }
  }

  /// One or more arguments, cast to the type that they have in common.
  record Alike() implements Parameters {
    @Override
    public int cost(List<@Nullable SqlType> arguments) {
      return arguments.isEmpty() || common(arguments) == null ? UNFIT : 0;
    }

    @Override
    public List<SqlType> types(
        List<@Nullable SqlType> arguments, List<@Nullable Object> constants) {
      return Collections.nCopies(arguments.size(), Objects.requireNonNull(common(arguments)));
    }

    private static @Nullable SqlType common(List<@Nullable SqlType> arguments) {
      SqlType common = null;
      for (SqlType argument : arguments) {
        if (argument != null) {
          common = common == null ? argument : Types.common(common, argument);
          if (common == null) {
            return null;
          }
        }
      }
      return common == null ? SqlType.VARCHAR : common;
    }

    @Override
    public String toString() {
      return "T, ...";
    }
  }
}
