package dev.detent.internal.engine;

import dev.detent.internal.Nullable;

/**
 * What a runner may do to a machine, beyond what any caller may.
 *
 * @param <S> the enum of states
 */
public final class Hosting<S extends Enum<S>> {
    private final MachineCore<S> m;

    /** Throws inside one of the machine's callbacks. */
    public Hosting(MachineCore<S> machine, String call) {
        if (machine.isInStep()) {
            throw Misuse.cannotStart(machine, call);
        }
        m = machine;
    }

    /** Null lets ticks run to their end. */
    public void setPace(@Nullable Pace pace) {
        m.makeParts().pace = pace;
    }

    /** A tick that takes no time and has no update phase. */
    public void dispatch() {
        RunLoop.dispatch(m);
    }

    /** Whether a dispatch that broke off has left messages or deadlines unserved. */
    public boolean hasOverdueWork() {
        return m.hasMessage() || Backlog.owesOffers(m) || Deadlines.earliest(m) <= m.now();
    }

    /** Whether the guard or an action of an {@code after} threw when it was last tried. */
    public boolean hasFailedAfter() {
        for (int i = 0; i < m.afterCount(); i++) {
            if (Afters.hasSlots(m) && Afters.slot(m, m.afters()[i]).threw) {
                return true;
            }
        }
        return false;
    }
}
