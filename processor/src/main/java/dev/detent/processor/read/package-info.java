/** Turns annotation mirrors into the model, and reports what cannot be part of one. */
@NullMarked
package dev.detent.processor.read;

import org.jspecify.annotations.NullMarked;
