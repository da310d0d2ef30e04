/// Arithmetic, mathematical functions, and the casts and text of numbers.
@NullMarked
package dev.galena.function.number;

import org.jspecify.annotations.NullMarked;
