/** What an enum declares, as immutable values that know nothing of the compiler. */
@NullMarked
package dev.detent.processor.model;

import org.jspecify.annotations.NullMarked;
