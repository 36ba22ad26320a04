package dev.detent;

/** One tick: the clock moves, and the update and the {@link Dispatch} run in the machine's order. */
final class Tick {
    private static final int UNUSUAL = Flags.DISPATCHES_FIRST | Flags.NESTED | Flags.CARRY_OVER | Flags.PROBED;

    private Tick() {}

    static <S extends Enum<S>> void run(Machine<S> m, long nanos, float seconds) {
        if (!Step.isReady(m)) {
            throw Texts.notReady(m, "update");
        }
        int result;
        if (m.has(UNUSUAL)) {
            result = runWithEverything(m, nanos, seconds);
        } else {
            m.elapsed = Nanos.advance(m.elapsed, nanos);
            result = update(m, m.state, seconds, false);
            if (Dispatch.mayHaveWork(m) && !Step.endsTheCall(result)) {
                result = Dispatch.run(m);
            }
        }
        Step.finish(m, result);
    }

    static <S extends Enum<S>> void runFixed(Machine<S> m, float seconds) {
        Nanos.check(seconds);
        if (!Step.isReady(m)) {
            throw Texts.notReady(m, "fixedUpdate");
        }
        Step.finish(m, updateActiveStates(m, seconds, true));
    }

    /** A tick that takes no time and has no update phase, with which a runner delivers once it has caught up. */
    static <S extends Enum<S>> void runDispatch(Machine<S> m) {
        int result = carryOver(m);
        Step.finish(m, Step.endsTheCall(result) ? result : Dispatch.run(m));
    }

    private static <S extends Enum<S>> int runWithEverything(Machine<S> m, long nanos, float seconds) {
        if (m.has(Flags.PROBED)) {
            Listeners.tickBegan(m);
        }
        int result = carryOver(m);
        if ((result & Step.STOPPED) == 0) {
            m.elapsed = Nanos.advance(m.elapsed, nanos);
        }
        if (!Step.endsTheCall(result)) {
            result = runPhases(m, seconds);
        }
        Listeners.atRest(m);
        return result;
    }

    private static <S extends Enum<S>> int runPhases(Machine<S> m, float seconds) {
        if (!m.has(Flags.DISPATCHES_FIRST)) {
            int result = updateActiveStates(m, seconds, false);
            return Step.endsTheCall(result) || !Dispatch.mayHaveWork(m) ? result : Dispatch.run(m);
        }
        int result = Dispatch.mayHaveWork(m) ? Dispatch.run(m) : Step.NOTHING;
        boolean updates = result == Step.NOTHING || (result == Step.SWITCHED && m.table().updatesAfterSwitch);
        return updates ? updateActiveStates(m, seconds, false) : result;
    }

    /** What was left for this tick is generation 0 again, and {@code after}s that were waiting for it begin. */
    private static <S extends Enum<S>> int carryOver(Machine<S> m) {
        if (!m.has(Flags.CARRY_OVER)) {
            return Step.NOTHING;
        }
        m.clear(Flags.CARRY_OVER);
        Backlog.of(m).forgetGenerations(m);
        return m.has(Flags.SLOTTED) ? Afters.carryOver(m) : Step.NOTHING;
    }

    private static <S extends Enum<S>> int updateActiveStates(Machine<S> m, float seconds, boolean fixed) {
        if (m.has(Flags.NESTED)) {
            StateNode[] path = m.leaf().path;
            for (int level = 0; level < path.length - 1; level++) {
                m.owner = (byte) level;
                int result = update(m, path[level].ordinal, seconds, fixed);
                if (result != Step.NOTHING) {
                    return result;
                }
            }
        }
        return update(m, m.state, seconds, fixed);
    }

    /** The step of one state's update callback. */
    private static <S extends Enum<S>> int update(Machine<S> m, int state, float seconds, boolean fixed) {
        m.trigger = Step.UPDATE;
        try {
            Move<S> move = fixed ? m.callbacks.fixedUpdate(m, state, seconds) : m.callbacks.update(m, state, seconds);
            m.owner = Ownership.LEAF;
            if (move == null) {
                throw Texts.nullMove(m, fixed ? "fixedUpdate" : "update", state);
            }
            if (move.target >= 0) {
                Manual.follow(m, move);
            } else if (!Step.hasFollowUps(m)) {
                m.trigger = Step.OUTSIDE; // Most steps of most frames end here, having set nothing else.
                return Step.NOTHING;
            }
        } catch (Throwable thrown) {
            m.owner = Ownership.LEAF;
            Step.fail(m, thrown);
        }
        return Step.end(m);
    }
}
