/// Evaluates expressions over batches, doing the work once per constant, run or dictionary entry.
@NullMarked
package dev.galena.engine.expression;

import org.jspecify.annotations.NullMarked;
