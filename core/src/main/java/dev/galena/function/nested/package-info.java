/// The casts and functions of arrays, JSON and UUID.
@NullMarked
package dev.galena.function.nested;

import org.jspecify.annotations.NullMarked;
