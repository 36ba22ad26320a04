/** One event at a time, in each library. */
@NullMarked
package dev.detent.benchmarks.event;

import org.jspecify.annotations.NullMarked;
