/** From a fresh JVM to the first transition. */
@NullMarked
package dev.detent.benchmarks.start;

import org.jspecify.annotations.NullMarked;
