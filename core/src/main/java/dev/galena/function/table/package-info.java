/// Functions that return any number of rows for each row of arguments.
@NullMarked
package dev.galena.function.table;

import org.jspecify.annotations.NullMarked;
