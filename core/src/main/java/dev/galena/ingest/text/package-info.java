/// CSV, TSV and JSON Lines, plain or gzipped.
@NullMarked
package dev.galena.ingest.text;

import org.jspecify.annotations.NullMarked;
