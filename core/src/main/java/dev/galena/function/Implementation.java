package dev.galena.function;

import dev.galena.column.Constant;
import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A function made ready for one call site. The same arguments always give the same result.
///
/// @param strict whether any NULL argument makes the result NULL. The kernel then never sees one.
/// @param monotonic whether the result never falls, or never rises, as the only argument that is
///   not a literal rises. A range of rows whose ends give the same result is then not read.
/// @param stretch where a function that is not monotonic everywhere is so, if that is known
public record Implementation(
    Kernel kernel, boolean strict, boolean monotonic, @Nullable Stretch stretch) {
  /// Tells whether a function is monotonic over a range of its argument, which is held in longs.
  @FunctionalInterface
  public interface Stretch {
    boolean spans(long low, long high);
  }

  public Implementation(Kernel kernel, boolean strict, boolean monotonic) {
    this(kernel, strict, monotonic, null);
  }

  /// A strict function that is not monotonic.
  public static Implementation of(Kernel kernel) {
    return new Implementation(kernel, true, false);
  }

  /// A strict function that is monotonic.
  public static Implementation ordered(Kernel kernel) {
    return new Implementation(kernel, true, true);
  }

  public Implementation monotonicIf(boolean condition) {
    return new Implementation(kernel, strict, condition, stretch);
  }

  public Implementation monotonicOver(Stretch ranges) {
    return new Implementation(kernel, strict, monotonic, ranges);
  }

  /// Passes the result, which must hold no NULL, through a function of one argument.
  public Implementation andThen(Implementation next) {
    Kernel both =
        arguments -> {
          Vector first = kernel.apply(arguments);
          Scratch scratch = arguments.scratch();
          return first instanceof Constant(Vector value, int rows)
              ? new Constant(next.kernel.apply(new Arguments(List.of(value), 1, scratch)), rows)
              : next.kernel.apply(new Arguments(List.of(first), first.rows(), scratch));
        };
    return new Implementation(
        both, strict, monotonic && next.monotonic, next.monotonic ? stretch : null);
  }
}
