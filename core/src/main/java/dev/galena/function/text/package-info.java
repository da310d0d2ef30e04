/// String functions, LIKE and regular expressions, on UTF-8 bytes.
@NullMarked
package dev.galena.function.text;

import org.jspecify.annotations.NullMarked;
