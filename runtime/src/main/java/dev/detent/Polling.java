package dev.detent;

/** Polls the {@code when}s, and the {@code after}s that were refused in an earlier tick. */
final class Polling {
    private Polling() {}

    static boolean mayHaveWork(Machine<?> m) {
        return m.has(Flags.TIMED) && (m.has(Flags.SLOTTED) || m.leaf().hasWhen);
    }

    /** Each condition is a step. The first that is taken, or that causes a switch, ends the poll. */
    static <S extends Enum<S>> int run(Machine<S> m) {
        for (Route route : m.leaf().polls) {
            boolean taken;
            if (route.rule.trigger == Step.WHEN) {
                taken = poll(m, route);
            } else if (m.has(Flags.SLOTTED) && AfterSlots.of(m).status[route.slot] == AfterSlots.POLLED) {
                taken = Afters.attempt(m, route, 0);
            } else {
                continue;
            }
            int result = Step.end(m);
            if (taken || result != Step.NOTHING) {
                return result;
            }
        }
        return Step.NOTHING;
    }

    private static <S extends Enum<S>> boolean poll(Machine<S> m, Route route) {
        m.trigger = Step.WHEN;
        try {
            return m.callbacks.test(m, route.rule.callback, null) != route.rule.whenNegated
                    && Switch.attempt(m, route, null);
        } catch (Throwable thrown) {
            Step.fail(m, thrown);
            return false;
        }
    }
}
