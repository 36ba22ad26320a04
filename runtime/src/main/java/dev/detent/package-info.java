/**
 * State machines from annotated enums. {@link dev.detent.StateMachine} declares one, and {@link dev.detent.Machine}
 * drives it.
 */
@NullMarked
package dev.detent;

import org.jspecify.annotations.NullMarked;
