/// The Java API: a database, its sessions and their results.
@NullMarked
package dev.galena;

import org.jspecify.annotations.NullMarked;
