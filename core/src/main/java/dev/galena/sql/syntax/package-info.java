/// Reads PostgreSQL's syntax into Calcite's syntax tree.
@NullMarked
package dev.galena.sql.syntax;

import org.jspecify.annotations.NullMarked;
