/** Runs the benchmarks, and turns their results into tables and a chart. */
@NullMarked
package dev.detent.benchmarks;

import org.jspecify.annotations.NullMarked;
