package dev.galena.catalog;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import javax.sql.DataSource;

/// The one way to stored data. Names are relative, with `/` between their parts, and the empty name
/// is the top folder. Any thread may call it.
public interface FileStore {
  /// How a message names the file.
  String describe(String name);

  boolean exists(String name) throws IOException;

  /// The names of a folder's files, each with the folder in front.
  List<String> list(String folder) throws IOException;

  /// Makes a folder, unless it is there.
  void createFolder(String folder) throws IOException;

  /// Makes a file, which must be new.
  WritableByteChannel create(String name) throws IOException;

  /// Makes a file's bytes durable.
  void sync(String name) throws IOException;

  /// Makes the names in a folder durable.
  void syncFolder(String folder) throws IOException;

  /// Renames a file in one step.
  void rename(String from, String to) throws IOException;

  /// Removes a file, if it is there.
  void delete(String name) throws IOException;

  /// The whole file, readable until `arena` is closed.
  MemorySegment map(String name, Arena arena) throws IOException;

  /// The SQL database in a file that exists. Its commits are durable.
  DataSource database(String name);
}
