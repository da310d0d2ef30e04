/// Loading files, and writing rows into a table.
@NullMarked
package dev.galena.ingest;

import org.jspecify.annotations.NullMarked;
