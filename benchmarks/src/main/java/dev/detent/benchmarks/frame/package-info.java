/** A game's frame of many agents. */
@NullMarked
package dev.detent.benchmarks.frame;

import org.jspecify.annotations.NullMarked;
