/// Computes window functions over sorted rows, of which only a few pages need be in memory.
@NullMarked
package dev.galena.engine.window;

import org.jspecify.annotations.NullMarked;
