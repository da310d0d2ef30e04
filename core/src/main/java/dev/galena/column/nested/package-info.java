/// Arrays and JSON as bytes in text vectors, laid out so that the bytes sort as the values do.
@NullMarked
package dev.galena.column.nested;

import org.jspecify.annotations.NullMarked;
