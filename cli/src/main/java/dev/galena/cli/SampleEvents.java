package dev.galena.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/// Four weeks of made-up app events, the same each time. Devices return less often as time passes.
final class SampleEvents {
  private static final LocalDateTime START = LocalDateTime.of(2026, 3, 2, 0, 0);
  private static final int DAYS = 28;
  private static final int ROWS_PER_DEVICE = 10;
  private static final List<String> APPS =
      List.of("chess", "maps", "notes", "radio", "recipes", "weather");
  private static final List<String> COUNTRIES =
      List.of("CN", "IN", "US", "BR", "DE", "JP", "NG", "FR");
  private static final List<String> EVENTS = List.of("view", "click", "search", "cart", "pay");

  private SampleEvents() {}

  static void writeCsv(Path file, int rows) throws IOException {
    RandomGenerator random = new SplittableRandom(1);
    try (CsvWriter csv = CsvWriter.builder().build(file)) {
      csv.writeRecord("ts", "device_id", "app", "country", "event", "amount");
      for (int row = 0; row < rows; row++) {
        int device = skewed(random, rows / ROWS_PER_DEVICE + 1);
        RandomGenerator traits = new SplittableRandom(device);
        int firstDay = traits.nextInt(DAYS);
        int day = firstDay + skewed(random, DAYS - firstDay);
        LocalDateTime time = START.plusDays(day).plusSeconds(random.nextInt(86_400));
        String event = EVENTS.get(skewed(random, EVENTS.size()));
        csv.writeRecord(
            DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time),
            "d-" + Long.toHexString(traits.nextLong()),
            APPS.get((skewed(traits, APPS.size()) + skewed(random, 2)) % APPS.size()),
            COUNTRIES.get(skewed(traits, COUNTRIES.size())),
            event,
            event.equals("pay") ? BigDecimal.valueOf(99 + skewed(random, 5000), 2).toString() : "");
      }
    }
  }

  /// A number below `bound`, more often a small one.
  private static int skewed(RandomGenerator random, int bound) {
    double uniform = random.nextDouble();
    return (int) (bound * uniform * uniform);
  }
}
