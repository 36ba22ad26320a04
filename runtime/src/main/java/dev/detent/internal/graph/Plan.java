package dev.detent.internal.graph;

import dev.detent.internal.Nullable;

/**
 * What taking an {@link Arrow} does. First come its rule's guard and actions. If it switches, the active states below the
 * {@link #kept} ones then exit, innermost first, and those down to its landing are entered, outermost first.
 */
public final class Plan {
    public final Arrow arrow;
    public final Rule rule;
    /** Whether it is a transition with no guard and no action. A large machine then need not fetch its rule. */
    public final boolean isBare;
    /** The state that declares it; for {@code "*"}, the tip at the top. */
    public final Node source;
    /** As declared; null unless it switches. */
    public final @Nullable Node target;
    /** How many of the outermost active states stay active. */
    public final int kept;
    /** The innermost region that holds all that it exits and enters; null for the top. */
    public final @Nullable Node region;
    /** The number of that region, or 0. */
    public final int scope;
    /** The leaf that it ends in; null if history decides, if it ends in a parallel state, or if it does not switch. */
    public final @Nullable Node landing;
    /** For an {@code after}, a number that no other active one has. Without regions, they are set in this order. */
    public final int slot;

    Plan(Arrow arrow, Node source, int slot) {
        this.arrow = arrow;
        this.rule = arrow.rule;
        this.isBare = rule.isTransition() && rule.guard() == null && rule.actionCount() == 0;
        this.source = source;
        this.target = arrow.target;
        this.slot = slot;
        kept = target == null ? source.depth() + 1 : kept(source, target);
        region = regionOf(target == null ? source : target, kept);
        scope = region == null ? 0 : region.scope();
        Node leaf = target == null ? null : Landing.withoutHistory(target, kept);
        landing = leaf != null && leaf.scope() == scope ? leaf : null;
    }

    /** Whether both would exit the same state, if they were chosen in one step. Internal transitions never do. */
    public boolean conflictsWith(Plan other) {
        if (target == null || other.target == null) {
            return false;
        }
        return region == null || other.region == null || region.isIn(other.region) || other.region.isIn(region);
    }

    /** Whether this state exits, if it is active. */
    public boolean exits(Node state) {
        return target != null && state.isBelow(kept, region);
    }

    /** A switch from a parallel state into one of its regions leaves the others alone. */
    private static @Nullable Node regionOf(Node target, int kept) {
        if (kept > target.depth() && target.regions().length == 1) {
            return target.regions()[0]; // The target stays active, so its only region holds all that changes.
        }
        return kept == 0 ? null : target.at(Math.min(kept, target.depth())).region();
    }

    /** Whether the visit of its source goes on after it. */
    public boolean keepsSource() {
        return source.depth() < kept;
    }

    /** The states that hold both ends stay active, but for the state of a self transition. */
    private static int kept(Node source, Node target) {
        if (source == target) {
            return source.depth();
        }
        int shared = 0;
        while (shared <= source.depth() && target.isIn(source.at(shared))) {
            shared++;
        }
        return shared;
    }

    @Override
    public String toString() {
        return arrow.toString();
    }
}
