package dev.galena.function;

import dev.galena.column.Scratch;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Lets a function assume that some arguments, such as a pattern or a unit, are constant. Where
/// they are not, it is bound again for each value that they take.
public final class Specialised implements Kernel {
  private static final int MOST_KERNELS = 64;

  private final CallSite site;
  private final Form.Binder binder;
  private final int[] varying;
  private final Map<List<@Nullable Object>, Kernel> kernels = new HashMap<>();

  private Specialised(CallSite site, Form.Binder binder, int[] varying) {
    this.site = site;
    this.binder = binder;
    this.varying = varying;
  }

  /// `binder` is strict, and may count on those of the arguments at `indexes` that the call has.
  public static Form.Binder on(Form.Binder binder, int... indexes) {
    return site -> {
      int[] varying =
          IntStream.of(indexes)
              .filter(index -> index < site.arity() && site.constants().get(index) == null)
              .toArray();
      return varying.length == 0
          ? binder.bind(site)
          : Implementation.of(new Specialised(site, binder, varying));
    };
  }

  @Override
  public Vector apply(Arguments arguments) {
    Scratch scratch = arguments.scratch();
    VectorBuilder results = new VectorBuilder(site.result().physical());
    Row row = new Row(arguments);
    row.next();
    List<@Nullable Object> constants = constants(row);
    for (int from = 0, to = 1; from < arguments.rows(); to++) {
      List<@Nullable Object> next = row.next() ? constants(row) : List.of();
      if (!next.equals(constants)) {
        long mark = scratch.mark();
        List<Vector> run = new ArrayList<>();
        for (Vector vector : arguments.vectors()) {
          run.add(vector.slice(from, to - from, scratch));
        }
        results.append(kernel(constants).apply(new Arguments(run, to - from, scratch)), scratch);
        scratch.release(mark);
        constants = next;
        from = to;
      }
    }
    return results.build();
  }

  private List<@Nullable Object> constants(Row row) {
    List<@Nullable Object> constants = new ArrayList<>(site.constants());
    for (int index : varying) {
      constants.set(index, row.value(index, site.parameter(index)));
    }
    return constants;
  }

  private Kernel kernel(List<@Nullable Object> constants) {
    if (kernels.size() > MOST_KERNELS) {
      kernels.clear();
    }
    return kernels.computeIfAbsent(
        constants,
        _ ->
            binder
                .bind(new CallSite(site.signature(), constants, site.zone(), site.now()))
                .kernel());
  }
}
