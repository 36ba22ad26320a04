package dev.detent.internal.engine;

import dev.detent.Outcome;
import dev.detent.internal.graph.Selection;

/** The step that tries the {@code always} and {@code onDone} transitions. */
public final class Automatic {
    private Automatic() {}

    /** Has one follow the current step, which has started the machine, taken a transition or run a handler. */
    public static void askFor(MachineCore<?> m) {
        if (m.definition().hasAutomatic) {
            m.makeParts().makeFollowUps().askForAutomatic();
        }
    }

    /** Begins the step and, unless it is too deep, does its work. */
    static <S extends Enum<S>> void step(MachineCore<S> m, int generation) {
        m.beginStep(Cause.WHEN, null);
        if (!Generations.admit(m, generation, "an automatic transition")) {
            return;
        }
        try {
            if (RegionInterpreter.stepOf(m).take(Selection.AUTOMATIC) == Outcome.SWITCHED) {
                Generations.ofNewWork(m); // The offers that follow a switch.
            }
            Switch.announce(m);
        } catch (Throwable thrown) {
            Switch.giveUp(m, thrown);
        }
    }
}
