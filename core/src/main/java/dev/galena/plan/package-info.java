/// The plan: what a query computes, as plain records that hold no state of a database.
@NullMarked
package dev.galena.plan;

import org.jspecify.annotations.NullMarked;
