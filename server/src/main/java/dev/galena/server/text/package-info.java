/// Statements from bytes and results to bytes, for HTTP and the command line alike.
@NullMarked
package dev.galena.server.text;

import org.jspecify.annotations.NullMarked;
