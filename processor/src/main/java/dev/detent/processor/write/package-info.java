/** Turns the model into source, one class for each generated type. */
@NullMarked
package dev.detent.processor.write;

import org.jspecify.annotations.NullMarked;
