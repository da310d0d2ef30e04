/// Tables, id dictionaries, snapshots and the commit.
@NullMarked
package dev.galena.catalog;

import org.jspecify.annotations.NullMarked;
