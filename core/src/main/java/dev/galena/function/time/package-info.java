/// Dates, times, intervals and time zones: their functions, casts and text.
@NullMarked
package dev.galena.function.time;

import org.jspecify.annotations.NullMarked;
