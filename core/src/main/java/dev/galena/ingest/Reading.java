package dev.galena.ingest;

import dev.galena.base.Cancellation;
import dev.galena.base.Scheduler;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.ingest.keys.Sample;
import dev.galena.ingest.source.Pass;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.RawColumn;
import dev.galena.ingest.source.Source;
import dev.galena.ingest.typing.Survey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/// The passes that a load makes over its files.
record Reading(Scheduler scheduler, Cancellation cancellation, LoadProgress progress) {
  private static final long SAMPLE_BYTES = 12 << 20;
  private static final long SAMPLE_MEMORY = 48 << 20;
  private static final int FEWEST_SAMPLED_FILES = 4;

  /// Reads every row, and reports its progress in bytes as `step`.
  void all(String step, List<Source> sources, Predicate<String> wanted, Pass.Sink sink) {
    long total = bytes(sources);
    progress.update(step, 0, total);
    new Pass(sources, source -> source.open(wanted), done -> progress.update(step, done, total))
        .run(scheduler, cancellation, sink);
  }

  /// Shows `survey` some rows of files that are spread over the load, and returns them.
  Sample sample(List<Source> sources, Survey survey) {
    long total = bytes(sources);
    long wanted = Math.max(FEWEST_SAMPLED_FILES, SAMPLE_BYTES * sources.size() / total);
    int count = (int) Math.min(wanted, sources.size());
    List<Source> chosen =
        IntStream.range(0, count)
            .mapToObj(index -> sources.get((int) ((long) index * sources.size() / count)))
            .toList();
    Map<Integer, List<RawBatch>> pieces = new ConcurrentSkipListMap<>();
    AtomicLong rows = new AtomicLong();
    AtomicLong memory = new AtomicLong();
    Pass.Sink keep =
        (_, piece, batch, scratch) -> {
          RawBatch observed = survey.observe(piece, batch, scratch);
          rows.addAndGet(batch.rows());
          if (memory.get() < SAMPLE_MEMORY) {
            List<RawColumn> copies = observed.columns().stream().map(RawColumn::copy).toList();
            copies.forEach(copy -> memory.addAndGet(memoryOf(copy.values())));
            pieces.computeIfAbsent(piece, _ -> new ArrayList<>()).add(batch.withColumns(copies));
          }
        };
    long read =
        new Pass(chosen, source -> source.sample(count), _ -> {})
            .run(scheduler, cancellation, keep);
    List<RawBatch> batches = pieces.values().stream().flatMap(List::stream).toList();
    return new Sample(survey, batches, Math.round(rows.get() * (double) total / Math.max(read, 1)));
  }

  private static long memoryOf(Vector flattened) {
    Vector values = flattened instanceof Sparse sparse ? sparse.values() : flattened;
    return 8L * flattened.rows() + (values instanceof Texts texts ? texts.bytes().length : 0);
  }

  private static long bytes(List<Source> sources) {
    return sources.stream().mapToLong(Source::bytes).sum();
  }
}
