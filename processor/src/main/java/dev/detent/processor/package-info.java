/** The annotation processor. Work flows one way: read, model, check, write, report. None of it is API. */
@NullMarked
package dev.detent.processor;

import org.jspecify.annotations.NullMarked;
