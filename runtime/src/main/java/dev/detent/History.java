package dev.detent;

/** Where a parent state goes on to when it is entered again. */
public enum History {
    /** To its initial descendant. */
    NONE,
    /** To the child that was active when it was last left. */
    SHALLOW,
    /** To the leaf that was active when it was last left. */
    DEEP
}
