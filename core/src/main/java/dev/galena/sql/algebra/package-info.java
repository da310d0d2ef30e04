/// Takes a query from the syntax tree through Calcite's algebra to the plan.
@NullMarked
package dev.galena.sql.algebra;

import org.jspecify.annotations.NullMarked;
