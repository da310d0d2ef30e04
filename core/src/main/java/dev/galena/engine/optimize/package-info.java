/// The choices in a plan that depend on the data: estimates of rows, and the order of joins.
@NullMarked
package dev.galena.engine.optimize;

import org.jspecify.annotations.NullMarked;
