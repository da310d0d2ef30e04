/// SQL types, and the vectors, masks and batches that carry their values.
@NullMarked
package dev.galena.column;

import org.jspecify.annotations.NullMarked;
