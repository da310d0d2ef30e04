/// What every file format gives the loader, and the reading of it on all threads.
@NullMarked
package dev.galena.ingest.source;

import org.jspecify.annotations.NullMarked;
