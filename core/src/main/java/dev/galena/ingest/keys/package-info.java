/// Chooses a new table's time column and entity.
@NullMarked
package dev.galena.ingest.keys;

import org.jspecify.annotations.NullMarked;
