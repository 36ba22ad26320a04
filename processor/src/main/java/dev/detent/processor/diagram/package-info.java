/** Draws a machine for Mermaid, Graphviz and PlantUML. */
@NullMarked
package dev.detent.processor.diagram;

import org.jspecify.annotations.NullMarked;
