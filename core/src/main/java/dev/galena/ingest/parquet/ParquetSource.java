package dev.galena.ingest.parquet;

import dev.galena.base.GalenaException;
import dev.galena.base.Names;
import dev.galena.column.Field;
import dev.galena.column.Scratch;
import dev.galena.ingest.source.BadInput;
import dev.galena.ingest.source.Piece;
import dev.galena.ingest.source.RawBatch;
import dev.galena.ingest.source.Source;
import dev.hardwood.InputFile;
import dev.hardwood.internal.reader.ParquetMetadataReader;
import dev.hardwood.metadata.FileMetaData;
import dev.hardwood.metadata.RowGroup;
import dev.hardwood.schema.FileSchema;
import dev.hardwood.schema.SchemaNode;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/// A Parquet file, whose pieces are its row groups.
///
/// Hardwood supplies the footer, the codecs and the rarer encodings. Its column readers are passed
/// over, because they expand dictionaries and run threads of their own.
public final class ParquetSource implements Source {
  private static final int SAMPLE_GROUPS = 4;
  private static final int SAMPLE_ROWS = 1 << 17;

  /// A larger group is decoded by one thread at a time and handed out in batches. Its pages may be
  /// huge, and it may be the only group.
  private static final long LARGEST_PIECE_ROWS = 1 << 21;

  private static final long LARGEST_PIECE_BYTES = 1 << 28;

  /// The library announces its codecs on standard error. The field keeps the setting alive.
  private static final Logger LIBRARY_LOG = Logger.getLogger("dev.hardwood");

  static {
    LIBRARY_LOG.setLevel(Level.WARNING);
  }

  private final String name;
  private final MemorySegment file;
  private final List<ParquetColumn> columns = new ArrayList<>();
  private final List<RowGroup> groups;

  /// The rows before each group, and then all of them.
  private final long[] firstRows;

  private ParquetSource(String name, MemorySegment file, FileMetaData footer) {
    this.name = name;
    this.file = file;
    FileSchema schema = FileSchema.fromSchemaElements(footer.schema());
    Set<String> seen = new HashSet<>();
    for (SchemaNode node : schema.getRootNode().children()) {

      if (!seen.add(Names.fold(node.name()))) {
        throw BadInput.repeatedName(name, node.name());
      }
      Nesting nesting = new Nesting.Finder(name, schema).of(node);
      columns.add(
          nesting instanceof Nesting.Leaf leaf
              ? leaf.column()
              : new ParquetColumn.Nested(node.name(), nesting));
    }
    groups = footer.rowGroups().stream().filter(group -> group.numRows() > 0).toList();
    firstRows = new long[groups.size() + 1];
    for (int group = 0; group < groups.size(); group++) {
      firstRows[group + 1] = firstRows[group] + groups.get(group).numRows();
    }
    if (firstRows[groups.size()] < footer.numRows()) {
      throw BadInput.malformed(name, "the Parquet footer is damaged: its row groups lack rows.");
    }
  }

  public static ParquetSource open(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path);
        InputFile input = InputFile.of(path)) {
      MemorySegment file =
          channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
      input.open();
      try {
        return new ParquetSource(path.toString(), file, ParquetMetadataReader.readMetadata(input));
      } catch (GalenaException refusal) {
        throw refusal;
      } catch (IOException | RuntimeException failure) {
        throw BadInput.malformed(
            path.toString(),
            "the Parquet footer is missing or cannot be read: " + failure.getMessage() + ".");
      }
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public long bytes() {
    return file.byteSize();
  }

  @Override
  public List<Field> declared() {
    return columns.stream().map(column -> new Field(column.name(), column.sql())).toList();
  }

  @Override
  public Cursor open(Predicate<String> wanted) {
    List<ParquetColumn> read = columns.stream().filter(each -> wanted.test(each.name())).toList();
    return new Groups(read, groups.size(), Long.MAX_VALUE);
  }

  /// The first rows of a few groups, spread over the file. It takes more groups if they are small.
  @Override
  public Cursor sample(int share) {
    int rows = Math.ceilDiv(SAMPLE_ROWS, share);
    long needed = Math.ceilDiv((long) rows * groups.size(), Math.max(1, firstRows[groups.size()]));
    int count = (int) Math.min(groups.size(), Math.max(needed, Math.ceilDiv(SAMPLE_GROUPS, share)));
    return new Groups(columns, count, Math.ceilDiv(rows, Math.max(1, count)));
  }

  /// The share of the file's bytes that falls to the `rows` rows from `from` on.
  private long bytesOf(long from, long rows) {
    double total = (double) firstRows[groups.size()];
    return Math.round((from + rows) / total * bytes()) - Math.round(from / total * bytes());
  }

  /// Reads at most `rowLimit` rows from each of `count` evenly spaced groups.
  private final class Groups implements Cursor {
    private final List<ParquetColumn> read;
    private final int count;
    private final long rowLimit;
    private final Queue<RowGroupReader> done = new ConcurrentLinkedQueue<>();
    private int begun;
    private @Nullable RowGroupReader shared;

    Groups(List<ParquetColumn> read, int count, long rowLimit) {
      this.read = read;
      this.count = count;
      this.rowLimit = rowLimit;
    }

    @Override
    public @Nullable Piece next() {
      if (shared != null && shared.hasNext()) {
        long from = shared.nextRow();
        RawBatch batch = shared.next(Scratch.HEAP);
        return new Piece(bytesOf(from, batch.rows()), (_, sink) -> sink.accept(batch));
      }
      shared = null;
      if (begun == count) {
        return null;
      }
      int index = (int) ((long) begun++ * groups.size() / count);
      RowGroup group = groups.get(index);
      long rows = Math.min(group.numRows(), rowLimit);
      RowGroupReader reader =
          new RowGroupReader(name, file, group, read, firstRows[index], rows, done.poll());
      if (group.numRows() > LARGEST_PIECE_ROWS || group.totalByteSize() > LARGEST_PIECE_BYTES) {
        shared = reader;
        return next();
      }
      return new Piece(
          bytesOf(firstRows[index], rows),
          (scratch, sink) -> {
            while (reader.hasNext()) {
              sink.accept(reader.next(scratch));
            }
            done.add(reader);
          });
    }
  }
}
