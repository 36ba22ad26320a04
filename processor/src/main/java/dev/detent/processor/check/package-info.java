/** The rules that a whole machine must keep, one class for each. */
@NullMarked
package dev.detent.processor.check;

import org.jspecify.annotations.NullMarked;
