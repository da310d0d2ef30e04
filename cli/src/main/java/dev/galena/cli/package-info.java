/// The `galena` command.
@NullMarked
package dev.galena.cli;

import org.jspecify.annotations.NullMarked;
