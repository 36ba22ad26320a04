package dev.detent.conformance.later.regions;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.MessageDef;
import dev.detent.MessagePolicy;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

class PoliciesTest {
    @StateMachine(name = "Strict", messagePolicy = MessagePolicy.DISCARD_ON_SWITCH)
    @MessageDef(name = "NOTE", payload = String.class)
    @MessageDef(name = {"FLIP_A", "FLIP_B", "FLIP_BOTH"})
    @Transition(
            from = "A1",
            to = "A2",
            on = {"FLIP_A", "FLIP_BOTH"},
            action = "actA")
    @Transition(from = "A2", to = "A1", on = "FLIP_A")
    @Transition(
            from = "B1",
            to = "B2",
            on = {"FLIP_B", "FLIP_BOTH"},
            action = "actB")
    @Transition(from = "B2", to = "B1", on = "FLIP_B")
    @Transition(from = "*", on = "NOTE")
    @Transition(from = "ON", to = "OFF")
    enum Strict {
        @StateDef(parallel = true)
        ON,
        @StateDef(parent = "ON")
        A,
        @StateDef(parent = "A")
        A1,
        @StateDef(parent = "A")
        A2,
        @StateDef(parent = "ON")
        B,
        @StateDef(parent = "B")
        B1,
        @StateDef(parent = "B")
        B2,
        @StateDef(terminal = true)
        OFF
    }

    private final Script script = new Script();
    private final StrictMachine m = script.start(new StrictMachine(script.behavior(StrictBehavior.class)));

    @Test
    void byDefaultWhatWaitsIsCarriedIntoTheRegionsAndOutOfThem() {
        OrderMachine order = new OrderMachine(ignored -> true).start();
        List.of("PLACE", "PACK", "PAY", "SHIP").forEach(name -> order.send(OrderMessages.byName(name)));

        order.update(0f);

        assertThat(order.state()).isEqualTo(Order.CLOSED);
    }

    @Test
    void aMessageGoesWithTheStateThatSentItAndNotWithAnotherRegion() {
        script.once("enterB2", () -> m.sendAfter(ofSeconds(1), StrictMessages.NOTE, "b"));
        m.fire(StrictMessages.FLIP_B);

        m.fire(StrictMessages.FLIP_A);
        assertThat(drops()).isEmpty();

        m.fire(StrictMessages.FLIP_B);
        assertThat(drops()).containsExactly("dropped NOTE(b) SWITCH");
    }

    @Test
    void whatAnActionOrAnExitSendsBelongsToTheTargetOfItsOwnTransition() {
        script.once("actA", () -> m.send(StrictMessages.NOTE, "action a"));
        script.once("actB", () -> m.send(StrictMessages.NOTE, "action b"));
        script.once("exitB1", () -> m.send(StrictMessages.NOTE, "exit b"));
        m.fire(StrictMessages.FLIP_BOTH);
        assertThat(drops()).isEmpty();

        m.fire(StrictMessages.FLIP_B);

        assertThat(drops()).containsExactly("dropped NOTE(action b) SWITCH", "dropped NOTE(exit b) SWITCH");
        m.update(0f);
        assertThat(script.log()).endsWith("NOTE(action a) HANDLED");
    }

    @Test
    void whatComesFromOutsideBelongsToTheParallelState() {
        m.send(StrictMessages.NOTE, "outside");
        m.fire(StrictMessages.FLIP_BOTH);
        assertThat(drops()).isEmpty();

        m.switchTo(Strict.OFF);

        assertThat(drops()).containsExactly("dropped NOTE(outside) SWITCH");
    }

    @Test
    void aSnapshotKeepsAnOwnerInALaterRegion() {
        script.once("updateB1", () -> m.sendAfter(ofSeconds(1), StrictMessages.NOTE, "b"));
        m.update(0f);
        StrictMachine copy = script.watch(new StrictMachine(script.behavior(StrictBehavior.class)))
                .restore(m.snapshot());

        copy.fire(StrictMessages.FLIP_A);
        assertThat(drops()).isEmpty();

        copy.fire(StrictMessages.FLIP_B);
        assertThat(drops()).containsExactly("dropped NOTE(b) SWITCH");
    }

    private List<String> drops() {
        return script.log().stream().filter(line -> line.startsWith("dropped")).toList();
    }
}
