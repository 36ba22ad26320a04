package dev.detent.processor.check;

import dev.detent.processor.model.Api;
import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Limit;
import dev.detent.processor.model.Machine;
import dev.detent.processor.model.Routes;
import dev.detent.processor.model.Site;
import dev.detent.processor.model.State;
import java.util.Optional;

/** A machine must be small enough for its classes to be written. Nothing else is checked of one that is not. */
public final class SizeLimits {
    private SizeLimits() {}

    public static Optional<Finding> check(Machine machine, Api api) {
        for (State state : machine.states()) {
            if (Limit.NAME_LENGTH.isPassedBy(state.name().length())) {
                return Optional.of(Limit.NAME_LENGTH.finding(state.site()));
            }
        }
        return passed(Limit.STATES, machine.states().size())
                .or(() -> passed(Limit.MESSAGES, machine.messages().size()))
                .or(() -> passed(Limit.TRANSITIONS, machine.transitions().size()))
                .or(() -> passed(Limit.CALLBACKS, api.callbackCount()))
                .or(() -> passed(Limit.HANDLERS, api.handlerCount()))
                .or(() -> passed(Limit.MOVES, countMoves(machine)));
    }

    private static Optional<Finding> passed(Limit limit, int count) {
        return limit.isPassedBy(count) ? Optional.of(limit.finding(Site.TYPE)) : Optional.empty();
    }

    /** Stops counting once the limit is passed. */
    private static int countMoves(Machine machine) {
        Routes routes = new Routes(machine);
        int count = 0;
        for (int i = 0; i < machine.states().size() && !Limit.MOVES.isPassedBy(count); i++) {
            count += routes.moves(machine.states().get(i)).size();
        }
        return count;
    }
}
