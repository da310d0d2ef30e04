/// What every other package needs: errors, settings and the scheduler.
@NullMarked
package dev.galena.base;

import org.jspecify.annotations.NullMarked;
