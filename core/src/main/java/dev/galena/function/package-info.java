/// Scalar functions, operators and casts, and the text form of values.
@NullMarked
package dev.galena.function;

import org.jspecify.annotations.NullMarked;
