/// SQL over HTTP.
@NullMarked
package dev.galena.server.http;

import org.jspecify.annotations.NullMarked;
