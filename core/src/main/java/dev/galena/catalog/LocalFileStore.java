package dev.galena.catalog;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteOpenMode;

/// A folder on a local disk.
final class LocalFileStore implements FileStore {
  private static final int BUSY_MILLIS = 60_000;

  private final Path root;

  LocalFileStore(Path root) {
    this.root = root;
  }

  @Override
  public String describe(String name) {
    return root.resolve(name).toString();
  }

  @Override
  public boolean exists(String name) {
    return !Files.notExists(root.resolve(name));
  }

  @Override
  public List<String> list(String folder) throws IOException {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(root.resolve(folder))) {
      for (Path file : files) {
        names.add(folder + "/" + file.getFileName());
      }
    } catch (DirectoryIteratorException failure) {
      throw new IOException(failure);
    }
    return names;
  }

  @Override
  public void createFolder(String folder) throws IOException {
    createDurably(root.resolve(folder).toAbsolutePath());
  }

  private static void createDurably(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      createDurably(parent);
      Files.createDirectories(folder);
      force(parent);
    }
  }

  @Override
  public WritableByteChannel create(String name) throws IOException {
    return FileChannel.open(root.resolve(name), CREATE_NEW, WRITE);
  }

  @Override
  public void sync(String name) throws IOException {
    force(root.resolve(name));
  }

  @Override
  public void syncFolder(String folder) throws IOException {
    force(root.resolve(folder));
  }

  private static void force(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path, READ)) {
      channel.force(true);
    }
  }

  @Override
  public void rename(String from, String to) throws IOException {
    Files.move(root.resolve(from), root.resolve(to), StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void delete(String name) throws IOException {
    Files.deleteIfExists(root.resolve(name));
  }

  @Override
  public MemorySegment map(String name, Arena arena) throws IOException {
    try (FileChannel channel = FileChannel.open(root.resolve(name), READ)) {
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena);
    }
  }

  /// It keeps SQLite's rollback journal. With a write-ahead log, one damaged byte would silently
  /// undo commits, and reading would need free space on the disk.
  @Override
  public DataSource database(String name) {
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    config.setBusyTimeout(BUSY_MILLIS);
    config.setGetGeneratedKeys(false);
    config.setPragma(SQLiteConfig.Pragma.SYNCHRONOUS, "EXTRA");
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + root.resolve(name).toUri());
    return source;
  }
}
