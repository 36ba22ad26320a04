package dev.detent.benchmarks;

/** A payload. */
public record Force(int amount) {}
