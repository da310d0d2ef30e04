/// Runs SQLite's sqllogictest suite.
@NullMarked
package dev.galena.bench.logic;

import org.jspecify.annotations.NullMarked;
