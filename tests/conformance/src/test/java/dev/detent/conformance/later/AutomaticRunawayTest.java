package dev.detent.conformance.later;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.MessageDef;
import dev.detent.RunawayException;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A deferred message's handler can enable an automatic switch, after which that message is offered again. */
class AutomaticRunawayTest {
    private static final int WELL_PAST_THE_LIMIT = 30_000;

    @StateMachine(name = "Porter")
    @MessageDef(name = {"KNOCK", "PACE"})
    @Transition(from = "WAITING", to = "WAITING", always = true, guard = "isStartled", action = "calmDown")
    @Transition(from = "WAITING", to = "WAITING", on = "PACE")
    @SuppressWarnings("detent:dead-end")
    enum Porter {
        @StateDef(handles = "KNOCK", defers = "KNOCK")
        WAITING
    }

    private static final class Nerves implements PorterBehavior {
        int startlingKnocks;
        int knocks;
        boolean startled;

        @Override
        public FromWaiting onKnockInWaiting(PorterMachine m) {
            startled = ++knocks <= startlingKnocks;
            return FromWaiting.pass();
        }

        @Override
        public boolean isStartled(PorterMachine m) {
            return startled;
        }

        @Override
        public void calmDown(PorterMachine m) {
            startled = false;
        }
    }

    private final Nerves nerves = new Nerves();
    private final PorterMachine porter = new PorterMachine(nerves).start();

    @Test
    void anOfferThatCausesTheNextRunsAway() {
        nerves.startlingKnocks = WELL_PAST_THE_LIMIT;

        assertThatThrownBy(() -> porter.fire(PorterMessages.KNOCK)).isInstanceOf(RunawayException.class);
    }

    @Test
    void offersAfterManyUnrelatedSwitchesDoNot() {
        porter.fire(PorterMessages.KNOCK);
        for (int i = 0; i < WELL_PAST_THE_LIMIT; i++) {
            porter.send(PorterMessages.PACE);
        }

        porter.update(Duration.ZERO);

        assertThat(nerves.knocks).isEqualTo(1 + WELL_PAST_THE_LIMIT);
    }
}
