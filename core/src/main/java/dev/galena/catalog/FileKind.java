package dev.galena.catalog;

import java.util.UUID;
import java.util.regex.Pattern;

/// The kinds of immutable file. Each is named by a random identity, so no name ever returns.
enum FileKind {
  SEGMENT("segments", ".seg"),
  IDS("ids", ".ids");

  private final String folder;
  private final String suffix;
  private final Pattern names;

  FileKind(String folder, String suffix) {
    this.folder = folder;
    this.suffix = suffix;
    this.names = Pattern.compile(folder + "/[-0-9a-f]{36}" + Pattern.quote(suffix));
  }

  String folder() {
    return folder;
  }

  String name(UUID identity) {
    return folder + "/" + identity + suffix;
  }

  /// Whether Galena could have given this name. It deletes no other file.
  boolean matches(String name) {
    return names.matcher(name).matches();
  }
}
