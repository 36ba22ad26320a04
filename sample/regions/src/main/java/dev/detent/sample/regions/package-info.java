/** Two machines with parallel regions, and a command that plays them. Start at {@code Order} and {@code Hero}. */
@NullMarked
package dev.detent.sample.regions;

import org.jspecify.annotations.NullMarked;
