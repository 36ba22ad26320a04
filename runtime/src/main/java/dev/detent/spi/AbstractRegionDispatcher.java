package dev.detent.spi;

import dev.detent.Machine;
import dev.detent.MessageType;
import dev.detent.Outcome;
import dev.detent.internal.engine.Automatic;
import dev.detent.internal.engine.LocalSwitch;
import java.util.List;

/**
 * The base of a generated dispatcher for a machine with regions. Its code takes the messages whose transitions stay within
 * their regions: each region makes a choice, and then come the actions, the exits, the arrivals and the enters of all.
 *
 * <p>A choice is a {@code long}, so that a step makes no garbage. Only these words look inside it.
 *
 * @param <S> the enum of states
 */
public abstract class AbstractRegionDispatcher<S extends Enum<S>> extends AbstractDispatcher<S> {
    // A choice is one of these flags, and four fields of twelve bits.
    private static final long BLOCKED = 1;
    private static final long HANDLES = 2;
    private static final long SWITCHES = 4;
    private static final int FROM = 12;
    private static final int TO = 24;
    private static final int KEPT = 36;
    private static final int ACTIONS = 48;
    private static final int FIELD = 0xFFF;

    /** The machines are in {@code initialTip} before they start, which may be a parallel state. */
    protected AbstractRegionDispatcher(
            int version, String name, S[] states, List<MessageType<S, ?>> messages, int initialTip, int levels) {
        super(version, name, states, messages, initialTip, levels);
    }

    @Override
    protected final void equip(Machine<S> machine) {
        equipAsInterpreted(machine);
    }

    /** The active leaf of the region with this number. */
    protected static int leafIn(Machine<?> machine, int region) {
        return LocalSwitch.leafIn(machine, region);
    }

    /** Whether the machine is in this state. */
    protected static boolean isActive(Machine<?> machine, int state) {
        return LocalSwitch.isActive(machine, state);
    }

    /** The choice of a region that has no candidate. */
    protected static long nothing() {
        return 0;
    }

    /** The choice of a region whose candidates have all refused. */
    protected static long blocked() {
        return BLOCKED;
    }

    /** The choice of an internal transition. */
    protected static long handling() {
        return HANDLES;
    }

    /** The choice of a switch between two leaves, in which the {@code kept} outermost states stay active. */
    protected static long switching(int from, int to, int kept) {
        return SWITCHES | (long) from << FROM | (long) to << TO | (long) kept << KEPT;
    }

    /** The same choice with its region's actions of this number, which is above zero. */
    protected static long withActions(long choice, int actions) {
        return choice | (long) actions << ACTIONS;
    }

    /** Whether it has exits and enters. */
    protected static boolean switches(long choice) {
        return (choice & SWITCHES) != 0;
    }

    /** The leaf that a switch leaves. */
    protected static int from(long choice) {
        return (int) (choice >> FROM) & FIELD;
    }

    /** The leaf that a switch ends in. */
    protected static int to(long choice) {
        return (int) (choice >> TO) & FIELD;
    }

    /** Whether a switch exits the active state at this depth, and enters one. */
    protected static boolean crosses(long choice, int depth) {
        return depth >= kept(choice);
    }

    /** The number of its actions; zero if it has none. */
    protected static int actions(long choice) {
        return (int) (choice >> ACTIONS) & FIELD;
    }

    private static int kept(long choice) {
        return (int) (choice >> KEPT) & FIELD;
    }

    /** Shows a guard which leaves its switch lies between. */
    protected static void aim(Machine<?> machine, int from, int to) {
        LocalSwitch.aim(machine, from, to);
    }

    /** Shows the actions or the exits what has been chosen. */
    protected static void aimAs(Machine<?> machine, long choice) {
        if (switches(choice)) {
            aim(machine, from(choice), to(choice));
        } else {
            aimNowhere(machine);
        }
    }

    /** Changes the region's leaf, if it has chosen a switch. */
    protected static void arriveAs(Machine<?> machine, int region, long choice) {
        if (switches(choice)) {
            LocalSwitch.arrive(machine, region, to(choice), kept(choice));
        }
    }

    /** Shows the enters which switch they belong to. */
    protected static void show(Machine<?> machine, long choice) {
        LocalSwitch.show(machine, from(choice), to(choice));
    }

    /** Tells the listeners, if the region has switched. */
    protected static <S extends Enum<S>> void announce(Machine<S> machine, long choice) {
        if (switches(choice)) {
            LocalSwitch.announce(machine, from(choice), to(choice));
        }
    }

    /** Has the automatic transitions tried after this step, if any of these or-ed choices is a transition. */
    protected static void askForAutomatic(Machine<?> machine, long choices) {
        if ((choices & (SWITCHES | HANDLES)) != 0) {
            Automatic.askFor(machine);
        }
    }

    /** What has come of the regions' choices, which are or-ed together. */
    protected static Outcome outcome(long choices) {
        if (switches(choices)) {
            return Outcome.SWITCHED;
        }
        if ((choices & HANDLES) != 0) {
            return Outcome.HANDLED;
        }
        return choices == BLOCKED ? Outcome.BLOCKED : Outcome.ILLEGAL;
    }
}
