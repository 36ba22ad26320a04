/** Snapshots as JSON: see {@link dev.detent.jackson.SnapshotJson}. */
@NullMarked
package dev.detent.jackson;

import org.jspecify.annotations.NullMarked;
