/// Times workloads on Galena and its peers, and checks their answers.
@NullMarked
package dev.galena.bench;

import org.jspecify.annotations.NullMarked;
