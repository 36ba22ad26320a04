package dev.detent.internal.engine;

import dev.detent.Move;
import dev.detent.internal.Nullable;
import dev.detent.internal.graph.Node;
import dev.detent.spi.Callbacks;

/** The update callbacks of the active states: outermost first, each a step, up to the first switch. */
public final class Updates {
    private Updates() {}

    static <S extends Enum<S>> int run(MachineCore<S> m, float seconds) {
        if (m.definition().needsConfiguration) {
            return RegionRounds.update(m, seconds, false);
        }
        m.beginStep(Cause.UPDATE, null);
        MoveCore<S> move;
        try {
            Move<S> last = m.plans().update(m.api(), m.leaf(), seconds);
            if (goesOn(m, m.leaf(), last)) {
                m.endSimpleStep();
                return Steps.NOTHING;
            }
            move = last;
            follow(m, move);
        } catch (Throwable thrown) {
            Switch.giveUp(m, thrown);
            return Steps.end(m);
        }
        int result = Steps.end(m);
        if (result != Steps.NOTHING || m.leafNode().depth() == 0) {
            return result;
        }
        return runByNumber(m, m.definition().node(move.source).depth() + 1, seconds, false);
    }

    /**
     * Whether the update of a state, which returned this move, has left nothing to do. Its step then needs no ending, and
     * the next state's update may follow at once.
     */
    public static <S extends Enum<S>> boolean goesOn(MachineCore<S> m, int state, @Nullable Move<S> move) {
        m.setOwnerOfSends(Owner.LEAF);
        return checked(m, state, move, false).target < 0 && !Steps.hasSequel(m);
    }

    static <S extends Enum<S>> int runFixed(MachineCore<S> m, float seconds) {
        return m.hasRegions() ? RegionRounds.update(m, seconds, true) : runByNumber(m, 0, seconds, true);
    }

    /** Updates the active states from this level inward. */
    private static <S extends Enum<S>> int runByNumber(MachineCore<S> m, int firstLevel, float seconds, boolean fixed) {
        Node leaf = m.leafNode();
        int result = Steps.NOTHING;
        for (int level = firstLevel; level <= leaf.depth() && result == Steps.NOTHING; level++) {
            result = step(m, leaf.at(level), seconds, fixed);
        }
        return result;
    }

    /** One state's update, with all that follows from it. */
    static <S extends Enum<S>> int step(MachineCore<S> m, Node state, float seconds, boolean fixed) {
        m.beginStep(Cause.UPDATE, null);
        try {
            follow(m, call(m, state, seconds, fixed));
        } catch (Throwable thrown) {
            Switch.giveUp(m, thrown);
        }
        return Steps.end(m);
    }

    static <S extends Enum<S>> Move<S> call(MachineCore<S> m, Node state, float seconds, boolean fixed) {
        Callbacks<S> callbacks = m.plans().callbacks();
        m.setOwnerOfSends(Owner.of(state));
        Move<S> move = fixed
                ? callbacks.fixedUpdate(m.api(), state.ordinal, seconds)
                : callbacks.update(m.api(), state.ordinal, seconds);
        m.setOwnerOfSends(Owner.LEAF);
        checked(m, state.ordinal, move, fixed);
        return move;
    }

    private static <S extends Enum<S>> void follow(MachineCore<S> m, MoveCore<S> move) {
        if (move.target >= 0 && Manual.follow(m, move)) {
            Switch.announce(m);
        }
    }

    private static <S extends Enum<S>> MoveCore<S> checked(
            MachineCore<S> m, int state, @Nullable MoveCore<S> move, boolean fixed) {
        if (move == null) {
            throw Misfit.nullMove(
                    m.plans().name,
                    fixed ? "fixedUpdate" : "update",
                    m.definition().node(state));
        }
        return move;
    }
}
