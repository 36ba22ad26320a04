/** Walks the combinations of states that a machine can be in, by the runtime's own selection and descent. */
@NullMarked
package dev.detent.processor.explore;

import org.jspecify.annotations.NullMarked;
