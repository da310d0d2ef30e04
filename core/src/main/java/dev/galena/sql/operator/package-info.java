/// What operators and literals mean, in a form that Calcite carries but cannot evaluate.
@NullMarked
package dev.galena.sql.operator;

import org.jspecify.annotations.NullMarked;
