package dev.detent.internal.engine;

import dev.detent.internal.graph.Plan;
import java.util.ArrayList;
import java.util.List;

/** Tells what the regions would do with a trigger, and changes nothing. A callback may ask in the middle of any step. */
final class RegionQuestions<S extends Enum<S>> extends RegionSearch<S> {
    private boolean asksGuards;

    RegionQuestions(MachineCore<S> m, Regions regions) {
        super(m, regions);
    }

    /** Whether it would be taken, passed to a handler or deferred, by what the guards say. */
    boolean wouldAccept(int trigger) {
        int from = regions.from;
        int to = regions.to;
        boolean asked = asksGuards;
        try {
            asksGuards = true;
            return offerOnce(trigger) >= DEFERRED;
        } finally {
            regions.from = from;
            regions.to = to;
            asksGuards = asked;
        }
    }

    /** What would come of it if every guard said yes. No callback runs. */
    int prospect(int trigger) {
        boolean asked = asksGuards;
        asksGuards = false;
        int verdict = offerOnce(trigger);
        asksGuards = asked;
        return verdict;
    }

    /** The transitions and handlers that it is offered to, if all refuse. */
    List<Plan> candidates(int trigger) {
        List<Plan> found = new ArrayList<>();
        new RegionSearch<S>(m, regions) {
            @Override
            protected int judge(Plan plan) {
                found.add(plan);
                return REFUSED;
            }

            @Override
            protected void missed(Plan plan) {
                found.add(plan);
            }
        }.offer(trigger);
        return found;
    }

    @Override
    protected int judge(Plan plan) {
        if (!asksGuards) {
            return TAKEN;
        }
        aim(plan);
        return Questions.passes(m, plan, m.stepPayload()) ? TAKEN : REFUSED;
    }
}
