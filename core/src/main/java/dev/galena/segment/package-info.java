/// The segment file: its encodings, dictionaries and indexes, and its writer, reader and checker.
@NullMarked
package dev.galena.segment;

import org.jspecify.annotations.NullMarked;
