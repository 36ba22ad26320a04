package dev.detent.sample.arena;

/** A blow: the health it costs, and the direction in which it pushes. */
public record Damage(int amount, Vec direction) {
    @Override
    public String toString() {
        return String.valueOf(amount);
    }
}
