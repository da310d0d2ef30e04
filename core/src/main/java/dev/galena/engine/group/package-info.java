/// Gives values and tuples dense numbers, for grouping, joins, distinct counts and IN lists.
@NullMarked
package dev.galena.engine.group;

import org.jspecify.annotations.NullMarked;
