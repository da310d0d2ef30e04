/// Runs plans: chooses what runs by slice, and turns each step into an operator.
@NullMarked
package dev.galena.engine;

import org.jspecify.annotations.NullMarked;
