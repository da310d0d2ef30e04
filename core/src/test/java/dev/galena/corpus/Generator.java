package dev.galena.corpus;

import java.util.List;

/// Seeded tables and queries of them, with the marks of [Spelling]. Each query has exactly one
/// right answer.
interface Generator {
  /// What makes the tables and sets up the session. Called once, before [#next].
  List<String> statements();

  String next();
}
