package dev.galena.plan;

import dev.galena.base.Names;
import java.util.ArrayList;
import java.util.List;

/// Describes a window for EXPLAIN.
final class WindowText {
  private WindowText() {}

  /// @param input the names of the input's columns
  static String title(Plan.Window window, List<String> input) {
    int orderKeys = window.order().size();
    return "Window "
        + PlanText.list(window.calls(), call -> name(call, input) + frame(call.frame(), orderKeys))
        + (window.partition().isEmpty()
            ? ""
            : ", by (" + PlanText.list(window.partition(), input::get) + ")")
        + (orderKeys == 0 ? "" : ", in order of " + PlanText.text(window.order(), input));
  }

  static String name(WindowCall call, List<String> input) {
    return switch (call) {
      case WindowCall.Aggregated aggregated -> PlanText.text(aggregated.aggregate(), input);
      case WindowCall.Positional positional ->
          Names.fold(positional.function().name())
              + "("
              + PlanText.list(positional.arguments(), argument -> PlanText.text(argument, input))
              + (positional.ignoreNulls() ? " IGNORE NULLS)" : ")");
    };
  }

  /// What sets `frame` apart from the usual one of a window with `orderKeys` sort keys.
  private static String frame(Frame frame, int orderKeys) {
    List<String> parts = new ArrayList<>();
    if (frame.orderKeys() < orderKeys) {
      parts.add(frame.orderKeys() + " of the sort keys");
    }
    if (!frame.equals(Frame.usual(frame.orderKeys()))) {
      parts.add(
          "%s BETWEEN %s AND %s".formatted(frame.unit(), bound(frame.start()), bound(frame.end())));
    }
    if (frame.exclusion() != Frame.Exclusion.NO_OTHERS) {
      parts.add("EXCLUDE " + words(frame.exclusion()));
    }
    return parts.isEmpty() ? "" : " OVER (" + String.join(" ", parts) + ")";
  }

  private static String bound(Frame.Bound bound) {
    Expr offset = bound.offset();
    return (offset == null ? "" : PlanText.text(offset, List.of()) + " ") + words(bound.place());
  }

  private static String words(Enum<?> constant) {
    return constant.name().replace('_', ' ');
  }
}
