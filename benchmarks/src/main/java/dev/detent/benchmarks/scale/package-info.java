/** How costs grow with a machine's size and load. */
@NullMarked
package dev.detent.benchmarks.scale;

import org.jspecify.annotations.NullMarked;
