package dev.galena.function.aggregate;

import dev.galena.column.SqlType;
import dev.galena.function.Form;
import dev.galena.function.Overload;
import dev.galena.function.Parameters;
import dev.galena.function.Signature;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/// An aggregate's one declaration, from which calls are resolved and the manual is written.
///
/// @param names its name and any others that mean the same
/// @param meaning a sentence of Markdown for the manual
public record AggregateDefinition(
    List<String> names, String meaning, List<AggregateForm> forms, Set<Trait> traits) {

  /// What the planner must know. An aggregate without traits skips the rows whose first argument is
  /// NULL, and has no use for ORDER BY.
  public enum Trait {
    /// DISTINCT changes nothing.
    IGNORES_REPEATS,
    KEEPS_NULLS,
    /// It is a sketch, whose content depends on the order of the rows.
    ESTIMATES,
    /// The result depends on the order in which rows are added, so they are sorted first.
    NEEDS_SORTED_ROWS,
    /// The accumulator heeds [AggregateFunction#order] itself.
    READS_ORDER,
    NEEDS_ORDER_BY,
    /// The second argument is only compared, so it may have a collation.
    ORDERS_BY_SECOND,
    /// The key of WITHIN GROUP is the first argument, and the accumulator heeds its direction.
    ORDERED_SET
  }

  /// One overload of an aggregate.
  public record AggregateForm(
      Parameters parameters,
      String result,
      Form.Typing typing,
      Function<AggregateFunction, Accumulator> binder)
      implements Overload.Valued {}

  /// `names` are parted by spaces.
  public static AggregateDefinition aggregate(
      String names, String meaning, AggregateForm... forms) {
    return new AggregateDefinition(List.of(names.split(" ")), meaning, List.of(forms), Set.of());
  }

  public AggregateDefinition with(Trait... traits) {
    return new AggregateDefinition(names, meaning, forms, Set.of(traits));
  }

  public static AggregateForm form(
      Parameters parameters, SqlType result, Function<AggregateFunction, Accumulator> binder) {
    return new AggregateForm(
        parameters, result.kind().name(), (types, _) -> new Signature(types, result), binder);
  }

  /// A form whose result has the type of its first argument.
  public static AggregateForm form(
      Parameters parameters, Function<AggregateFunction, Accumulator> binder) {
    return new AggregateForm(
        parameters, "T", (types, _) -> new Signature(types, types.getFirst()), binder);
  }
}
