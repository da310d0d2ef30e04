package dev.galena.ingest;

import dev.galena.base.Cancellation;
import dev.galena.base.Scheduler;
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
import java.util.function.Predicate;
import java.util.stream.IntStream;

/// The passes that a load makes over its files.
record Reading(Scheduler scheduler, Cancellation cancellation, LoadProgress progress) {
  private static final long SAMPLE_BYTES = 12 << 20;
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
    long read =
        new Pass(chosen, source -> source.sample(count), _ -> {})
            .run(
                scheduler,
                cancellation,
                (_, piece, batch, scratch) -> {
                  List<RawColumn> columns = survey.observe(piece, batch, scratch).columns();
                  pieces
                      .computeIfAbsent(piece, _ -> new ArrayList<>())
                      .add(batch.withColumns(columns.stream().map(RawColumn::copy).toList()));
                });
    List<RawBatch> batches = pieces.values().stream().flatMap(List::stream).toList();
    return new Sample(survey, batches, Math.max(read, 1) / (double) total);
  }

  private static long bytes(List<Source> sources) {
    return sources.stream().mapToLong(Source::bytes).sum();
  }
}
