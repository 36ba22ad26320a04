package dev.detent.internal.engine;

import dev.detent.internal.Nullable;
import dev.detent.internal.graph.Plan;

/** A transition that a region has chosen in the current step. It is reused. */
final class Choice {
    Plan plan;
    // The tips of the plan's scope, as ordinals.
    int from;
    int to;

    /** Whether a callback returned it. It then has the move's argument, and not the step's payload. */
    boolean isMove;

    @Nullable
    Object argument;

    Choice(Plan plan) {
        this.plan = plan;
    }

    boolean switches() {
        return plan.target != null;
    }

    @Nullable
    Object value(MachineCore<?> m) {
        return isMove ? argument : m.stepPayload();
    }

    /** Lets the callbacks that follow see this switch. */
    void showIn(Regions regions) {
        regions.from = from;
        regions.to = to;
    }
}
