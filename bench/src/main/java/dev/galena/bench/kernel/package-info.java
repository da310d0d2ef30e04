/// JMH benchmarks of kernels.
@NullMarked
package dev.galena.bench.kernel;

import org.jspecify.annotations.NullMarked;
