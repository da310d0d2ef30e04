/// Aggregate functions, and the state that they keep for all groups at once.
@NullMarked
package dev.galena.function.aggregate;

import org.jspecify.annotations.NullMarked;
