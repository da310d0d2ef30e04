/// Turns SQL text into statements that are ready to run.
@NullMarked
package dev.galena.sql;

import org.jspecify.annotations.NullMarked;
