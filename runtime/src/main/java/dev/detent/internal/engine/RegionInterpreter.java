package dev.detent.internal.engine;

import dev.detent.Machine;
import dev.detent.Move;
import dev.detent.Outcome;
import dev.detent.internal.Nullable;
import dev.detent.internal.graph.Descent;
import dev.detent.internal.graph.Graph;
import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Plan;
import dev.detent.internal.graph.Selection;
import dev.detent.spi.Callbacks;
import java.util.Collections;
import java.util.Objects;

/**
 * Runs the plans of a machine that {@linkplain Graph#needsConfiguration needs a configuration}. One with no parallel state has
 * a single scope, the top.
 */
final class RegionInterpreter<S extends Enum<S>> extends Plans<S> {
    private final Callbacks<S> callbacks;

    private RegionInterpreter(Callbacks<S> callbacks, Definition<S> definition) {
        super(definition.name, definition.states, definition.messages, initialTip(definition.graph), definition.levels);
        this.callbacks = callbacks;
    }

    static <S extends Enum<S>> Plans<S> of(Callbacks<S> callbacks, Definition<S> definition) {
        return new RegionInterpreter<>(callbacks, definition);
    }

    private static int initialTip(Graph graph) {
        return Descent.withoutHistory(graph, Collections.singletonList(graph.initial))
                .tip(0)
                .ordinal;
    }

    static <S extends Enum<S>> RegionStep<S> stepOf(MachineCore<S> m) {
        return Objects.requireNonNull(m.makeParts().regionStep);
    }

    static <S extends Enum<S>> RegionQuestions<S> questionsOf(MachineCore<S> m) {
        Parts<S> parts = m.makeParts();
        if (parts.regionQuestions == null) {
            parts.regionQuestions = new RegionQuestions<>(m, m.regions());
        }
        return parts.regionQuestions;
    }

    /** Makes a machine run in a state and in all that goes with it, with no callback. */
    static <S extends Enum<S>> void startIn(MachineCore<S> m, Node state, long alreadyThere) {
        Regions regions = m.regions();
        stepOf(m).land(state);
        Switch.startIn(m, regions.active.tip(0).ordinal, alreadyThere);
        regions.noteSwitch(0, 0, 0);
        Automatic.askFor(m);
    }

    @Override
    void equip(MachineCore<S> m) {
        Regions regions = m.makeVisits().makeRegions(definition(), m.choices());
        RegionStep<S> step = new RegionStep<>(m, regions);
        m.makeParts().regionStep = step;
        step.land(definition().graph.initial);
    }

    @Override
    protected void start(Machine<S> machine) {
        MachineCore<S> m = machine;
        startIn(m, definition().graph.initial, 0);
        stepOf(m).commit.enter(0, 0, null);
    }

    @Override
    protected Outcome offer(Machine<S> machine, int state, int message, @Nullable Object payload) {
        MachineCore<S> m = machine;
        return stepOf(m).take(m.cause);
    }

    @Override
    protected Outcome switchTo(Machine<S> machine, int state, int target, @Nullable Object argument) {
        return stepOf(machine).take(Selection.toward(target));
    }

    @Override
    protected long firstTimeout(Machine<S> machine, int state) {
        return Afters.earliest(machine);
    }

    @Override
    protected boolean timeOut(Machine<S> machine, int state, int after) {
        RegionStep<S> step = stepOf(machine);
        return step.take(Objects.requireNonNull(step.regions.afters.inSlot(after)));
    }

    @Override
    protected boolean poll(Machine<S> machine, int state, int when) {
        RegionStep<S> step = stepOf(machine);
        Plan plan = definition().choicesWithinScope(definition().node(state)).polls[when];
        return step.regions.active.applies(plan) && Attempts.holds(machine, plan.rule.call(), null) && step.take(plan);
    }

    @Override
    protected Move<S> update(Machine<S> machine, int state, float dt) {
        throw new AssertionError("Each region's updates are steps of RegionRounds.");
    }

    @Override
    protected Callbacks<S> loadCallbacks() {
        return callbacks;
    }

    @Override
    protected Plans<S> interpreted() {
        return this;
    }

    @Override
    protected Plans<S> fastest() {
        return this;
    }
}
