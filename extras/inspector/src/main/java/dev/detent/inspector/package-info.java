/** A local web page that shows running machines. Begin with {@link dev.detent.inspector.Inspector}. */
@NullMarked
package dev.detent.inspector;

import org.jspecify.annotations.NullMarked;
