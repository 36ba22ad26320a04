package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.OfferMessages.BOTH;
import static dev.detent.conformance.later.regions.OfferMessages.FIRST;
import static dev.detent.conformance.later.regions.OfferMessages.KILL;
import static dev.detent.conformance.later.regions.OfferMessages.PEEK;
import static dev.detent.conformance.later.regions.OfferMessages.PING;
import static dev.detent.conformance.later.regions.OfferMessages.SECOND;
import static dev.detent.conformance.later.regions.OfferMessages.SHARED;
import static dev.detent.conformance.later.regions.OfferMessages.TOP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.MessageDef;
import dev.detent.Outcome;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhoTakesItTest {
    @StateMachine(name = "Offer")
    @MessageDef(name = {"BOTH", "FIRST", "SECOND", "TOP", "PEEK", "PING", "KILL", "SHARED"})
    @Transition(
            from = "A1",
            to = "A2",
            on = {"BOTH", "FIRST"})
    @Transition(
            from = "B1",
            to = "B2",
            on = {"BOTH", "SECOND"})
    @Transition(from = "A1", on = "TOP", guard = "inA1")
    @Transition(from = "A", on = "TOP", guard = "inA")
    @Transition(from = "B1", on = "TOP", guard = "inB1")
    @Transition(from = "ON", on = "TOP", guard = "inOn")
    @Transition(from = "ROOT", on = "TOP", action = "atRoot")
    @Transition(from = "A1", to = "A2", on = "PEEK", in = "B1")
    @Transition(from = "B1", to = "B2", on = "PEEK", in = "A1", guard = "mayPeek")
    @Transition(from = "*", on = "PING", guard = "mayPing", action = "anywhere")
    @Transition(from = "B1", on = "PING", action = "inRegion")
    @Transition(from = "*", except = "B2", to = "DEAD", on = "KILL")
    @Transition(
            from = {"A1", "B1", "ON"},
            on = "SHARED",
            guard = "mayShare",
            action = "share")
    @Transition(from = "A1", to = "DEAD", guard = "mayDieByA", action = "byA")
    @Transition(from = "B1", to = "DEAD", action = "byB")
    @Transition(from = "B1", to = "B2")
    @Transition(from = "ROOT", to = "DEAD", action = "byRoot")
    enum State {
        ROOT,
        @StateDef(parent = "ROOT", parallel = true)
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
        DEAD
    }

    private final Script script = new Script();
    private final OfferMachine m = script.start(new OfferMachine(script.behavior(OfferBehavior.class)));

    @Test
    void everyRegionReactsToOneMessage() {
        assertThat(m.fire(BOTH)).isEqualTo(Outcome.SWITCHED);

        assertThat(m.activeStates()).contains(State.A2, State.B2);
    }

    @Test
    void aRegionThatDoesNotTakeItIsLeftAlone() {
        m.fire(SECOND);
        script.expect("exitB1", "enterB2", "B1 -> B2", "SECOND SWITCHED");

        m.fire(BOTH);
        script.expect("exitA1", "enterA2", "A1 -> A2", "BOTH SWITCHED");

        assertThat(m.tryFire(BOTH)).isEqualTo(Outcome.ILLEGAL);
    }

    @Test
    void eachRegionSearchesUpToItselfBeforeTheParallelStateAndItsAncestorsAreTried() {
        m.fire(TOP);

        script.expect("inA1", "inA", "inB1", "inOn", "atRoot", "TOP HANDLED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"inA", "inB1"})
    void oneRegionThatTakesItKeepsItFromTheParallelState(String guard) {
        script.answer(guard, true);

        m.fire(TOP);

        script.expect("inA1", "inA", "inB1", "TOP HANDLED");
    }

    @Test
    void conditionsAndGuardsSeeTheStatesAsTheyWereBeforeTheStep() {
        List<State> seen = script.probe(() -> m.stateIn(State.A), "mayPeek");

        m.fire(PEEK);

        assertThat(seen).containsExactly(State.A1);
        assertThat(m.activeStates()).contains(State.A2, State.B2);
    }

    @Test
    void anyStateComesFirstAndOnce() {
        m.fire(PING);
        script.expect("mayPing", "anywhere", "PING HANDLED");

        script.answer("mayPing", false);
        m.fire(PING);
        script.expect("mayPing", "inRegion", "PING HANDLED");
    }

    @Test
    void anyStateLeavesFromTheParallelState() {
        m.fire(KILL);

        script.expect(
                "exitB1", "exitB", "exitA1", "exitA", "exitOn", "exitRoot", "enterDead", "ON -> DEAD", "KILL SWITCHED");
    }

    @Test
    void anyStateDoesNotApplyWhileAnExceptedStateIsActive() {
        m.fire(FIRST);
        assertThat(m.canFire(KILL)).isTrue();

        m.fire(SECOND);

        assertThat(m.tryFire(KILL)).isEqualTo(Outcome.ILLEGAL);
    }

    @Test
    void aTransitionFromTwoRegionsIsTriedInEachAndNotAgainAbove() {
        m.fire(SHARED);
        script.expect("mayShare", "mayShare", "share", "share", "SHARED HANDLED");

        script.answer("mayShare", false);
        m.tryFire(SHARED);
        script.expect("mayShare", "mayShare", "SHARED BLOCKED");
    }

    @Test
    void aManualSwitchGoesToTheFirstRegionThatHasIt() {
        m.switchTo(State.DEAD);

        assertThat(script.log()).contains("byA").doesNotContain("byB", "byRoot");
    }

    @Test
    void orToTheNextIfAGuardRefuses() {
        script.answer("mayDieByA", false);

        m.switchTo(State.DEAD);

        assertThat(script.log()).contains("byB").doesNotContain("byA", "byRoot");
    }

    @Test
    void orOutwardIfNoRegionHasIt() {
        m.fire(BOTH);

        m.switchTo(State.DEAD);

        assertThat(script.log()).contains("byRoot");
    }

    @Test
    void namingAnyActiveStateChangesNothing() {
        assertThat(m.activeStates()).map(m::switchTo).containsOnly(Outcome.UNCHANGED);
        assertThat(m.activeStates()).noneMatch(m::canSwitchTo);
        script.expectNothing();
    }

    @Test
    void aRequestAndAMoveReachALaterRegion() {
        assertThat(m.canSwitchTo(State.B2)).isTrue();
        m.requestSwitch(State.B2);
        m.update(0f);
        script.expect("exitB1", "enterB2", "B1 -> B2");
        assertThat(m.trySwitchTo(OfferBehavior.FromB1.toB2())).isEqualTo(Outcome.ILLEGAL);

        m.reset();

        assertThat(m.switchTo(OfferBehavior.FromB1.toB2())).isEqualTo(Outcome.SWITCHED);
    }
}
