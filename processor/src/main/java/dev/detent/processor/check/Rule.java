package dev.detent.processor.check;

/** One thing that must hold of a machine. */
interface Rule {
    void check(Review review);
}
