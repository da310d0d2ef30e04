package dev.galena.engine.window;

import dev.galena.column.Vector;

/// One thread's means of computing one [WindowCall].
@FunctionalInterface
interface WindowColumn {
  Vector compute(Stretch rows);
}
