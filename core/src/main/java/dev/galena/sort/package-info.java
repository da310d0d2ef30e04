/// Orders rows: in memory, and through the one spilling sort that serves queries and loads.
@NullMarked
package dev.galena.sort;

import org.jspecify.annotations.NullMarked;
