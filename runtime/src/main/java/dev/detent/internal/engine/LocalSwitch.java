package dev.detent.internal.engine;

/**
 * What generated code needs, beyond {@link Switch}, for a switch that stays within its region. Such switches never conflict, so
 * the code does without a {@link RegionStep}.
 */
public final class LocalSwitch {
    private LocalSwitch() {}

    public static int leafIn(MachineCore<?> m, int scope) {
        return m.regions().active.tipOrdinal(scope);
    }

    public static boolean isActive(MachineCore<?> m, int state) {
        return m.isWithin(state);
    }

    /** Shows the guard, the actions and the exits which leaves the switch lies between. */
    public static void aim(MachineCore<?> m, int from, int to) {
        show(m, from, to);
        Switch.aim(m, to);
    }

    /** The same for the enters. */
    public static void show(MachineCore<?> m, int from, int to) {
        Regions regions = m.regions();
        regions.from = from;
        regions.to = to;
    }

    /** Changes a region's leaf, between the exits and the enters. */
    public static void arrive(MachineCore<?> m, int scope, int to, int kept) {
        m.regions().arrive(scope, to, kept, m.now());
        m.arriveInRegion();
    }

    /** Tells the listeners, if there are any. */
    public static <S extends Enum<S>> void announce(MachineCore<S> m, int from, int to) {
        if (m.isListenedTo()) {
            RegionInterpreter.stepOf(m).commit.forget();
            show(m, from, to);
            m.listeners().switched(m);
        }
    }
}
