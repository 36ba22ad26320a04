package dev.detent.internal.engine;

import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Plan;

/** The updates and the polls of a tick among regions. A switch ends either for the region that it changes, and no other. */
final class RegionRounds {
    private RegionRounds() {}

    static <S extends Enum<S>> int update(MachineCore<S> m, float seconds, boolean fixed) {
        m.regions().beginRound();
        return update(m, 0, 0, seconds, fixed);
    }

    private static <S extends Enum<S>> int update(
            MachineCore<S> m, int scope, int firstLevel, float seconds, boolean fixed) {
        Node tip = m.regions().active.tip(scope);
        int result = Steps.NOTHING;
        for (int level = firstLevel; level <= tip.depth() && goesOn(m, scope, result); level++) {
            result |= Updates.step(m, tip.at(level), seconds, fixed);
        }
        for (Node region : tip.regions()) {
            if (goesOn(m, scope, result)) {
                result |= update(m, region.scope(), region.depth(), seconds, fixed);
            }
        }
        return result;
    }

    static <S extends Enum<S>> int poll(MachineCore<S> m) {
        m.regions().beginRound();
        int result = Steps.NOTHING;
        if (m.definition().hasAutomatic) {
            Automatic.step(m, 0);
            result = Steps.end(m);
        }
        return poll(m, 0, result);
    }

    private static <S extends Enum<S>> int poll(MachineCore<S> m, int scope, int earlier) {
        Node tip = m.regions().active.tip(scope);
        Plan[] polls = m.definition().choicesWithinScope(tip).polls;
        int result = earlier;
        for (int i = 0; i < polls.length && goesOn(m, scope, result); i++) {
            if (Dispatch.isPolled(m, polls[i])) {
                boolean taken = Dispatch.pollOne(m, tip.ordinal, polls[i], i);
                result |= Steps.end(m);
                if (taken && polls[i].target == null) {
                    return result;
                }
            }
        }
        for (Node region : tip.regions()) {
            if (goesOn(m, scope, result)) {
                result = poll(m, region.scope(), result);
            }
        }
        return result;
    }

    private static boolean goesOn(MachineCore<?> m, int scope, int result) {
        return !Steps.endsTheCall(result) && !m.regions().hasChangedInThisRound(scope);
    }
}
