package dev.detent.processor.model;

/** Mirrors the runtime's enum of the same name, which the processor does not depend on. */
public enum History {
    NONE,
    SHALLOW,
    DEEP
}
