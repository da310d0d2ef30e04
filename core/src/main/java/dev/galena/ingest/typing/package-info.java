/// Finds the types that hold a load's values, and converts the values to them.
@NullMarked
package dev.galena.ingest.typing;

import org.jspecify.annotations.NullMarked;
