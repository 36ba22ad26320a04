package dev.detent.benchmarks.event;

/**
 * A checksum of the callbacks for each of a {@link Gunner}'s regions. Libraries differ in how they interleave the regions, so
 * only the order within one is compared.
 */
final class RegionsTally {
    private long legs;
    private long arms;

    void enterLegs(int state) {
        legs = legs * 31 + 100 + state;
    }

    void exitLegs(int state) {
        legs = legs * 31 + 200 + state;
    }

    void enterArms(int state) {
        arms = arms * 31 + 100 + state;
    }

    void exitArms(int state) {
        arms = arms * 31 + 200 + state;
    }

    void clear() {
        legs = 0;
        arms = 0;
    }

    long sum() {
        return legs * 37 + arms;
    }
}
