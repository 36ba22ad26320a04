/** Shows findings at the most exact position that each compiler allows. */
@NullMarked
package dev.detent.processor.report;

import org.jspecify.annotations.NullMarked;
