package dev.detent.sample.regions;

/** What a {@link Hero} carries. */
final class Gun {
    static final int CAPACITY = 2;

    int rounds = CAPACITY;
}
