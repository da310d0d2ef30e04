/// The operators. Each is a [dev.galena.engine.operator.Stage] that pushes batches to the next.
@NullMarked
package dev.galena.engine.operator;

import org.jspecify.annotations.NullMarked;
