package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.OrderMessages.PACK;
import static dev.detent.conformance.later.regions.OrderMessages.PAY;
import static dev.detent.conformance.later.regions.OrderMessages.PLACE;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WhereaboutsTest {
    @StateMachine(name = "Robot")
    @Transition(from = "WORKING", to = "PARKED")
    @Transition(from = "RELAXED", to = "GRIPPING")
    @Transition(from = "LOOSE", to = "TIGHT")
    @Transition(from = "GRIPPING", to = "RELAXED")
    @SuppressWarnings("detent:dead-end")
    enum Robot {
        POWERED,
        @StateDef(parent = "POWERED", parallel = true)
        WORKING,
        @StateDef(parent = "WORKING")
        LAMP,
        @StateDef(parent = "WORKING")
        HAND,
        @StateDef(parent = "HAND")
        RELAXED,
        @StateDef(parent = "HAND", parallel = true)
        GRIPPING,
        @StateDef(parent = "GRIPPING")
        THUMB,
        @StateDef(parent = "THUMB")
        LOOSE,
        @StateDef(parent = "THUMB")
        TIGHT,
        @StateDef(parent = "GRIPPING")
        FINGER,
        @StateDef(parent = "POWERED")
        PARKED
    }

    private final Script script = new Script();
    private final OrderMachine order = script.start(new OrderMachine(script.behavior(OrderBehavior.class)));
    private final RobotMachine robot = script.watch(new RobotMachine(script.behavior(RobotBehavior.class)));

    @Test
    void theStateIsTheFirstParallelOneAndEachRegionHasItsOwn() {
        order.fire(PLACE);
        order.fire(PACK);

        assertThat(order.state()).isEqualTo(Order.OPEN);
        assertThat(order.stateIn(Order.OPEN)).isEqualTo(Order.OPEN);
        assertThat(order.stateIn(Order.PAYMENT)).isEqualTo(Order.UNPAID);
        assertThat(order.stateIn(Order.DELIVERY)).isEqualTo(Order.PACKED);
        assertThat(order.stateIn(Order.PACKED)).isEqualTo(Order.PACKED);
        assertThat(order.stateIn(Order.PICKING)).isNull();
        assertThat(order.stateIn(Order.DRAFT)).isNull();
        assertThat(order).hasToString("Order[OPEN > {PAYMENT > UNPAID, DELIVERY > PACKED}]");
    }

    @Test
    void isInAgreesWithTheActiveStatesWhichAreACopy() {
        order.fire(PLACE);
        Set<Order> active = order.activeStates();

        assertThat(Order.values()).filteredOn(order::isIn).containsExactlyElementsOf(active);
        order.fire(PAY);
        assertThat(active).containsExactly(Order.OPEN, Order.PAYMENT, Order.UNPAID, Order.DELIVERY, Order.PICKING);
    }

    @Test
    void eachStateHasItsOwnTimeAndAnInactiveOneNone() {
        order.update(ofSeconds(100));
        order.fire(PLACE);
        order.update(ofSeconds(7));
        order.fire(PACK);
        order.update(ofSeconds(2));

        assertThat(List.of(Order.OPEN, Order.UNPAID, Order.DELIVERY, Order.PACKED, Order.PICKING, Order.DRAFT))
                .map(order::secondsIn)
                .containsExactly(9.0, 9.0, 9.0, 2.0, 0.0, 0.0);
    }

    @Test
    void aSwitchInARegionLeavesTheTimeAndThePreviousStateOfTheWhole() {
        order.fire(PLACE);
        order.update(ofSeconds(7));

        order.fire(PACK);

        assertThat(order.secondsInState()).isEqualTo(7);
        assertThat(order.previousState()).isEqualTo(Order.DRAFT);
        assertThat(order.nextState()).isNull();
    }

    @Test
    void aRegionMayBeALeafOrHoldRegionsOfItsOwn() {
        robot.start();
        script.expect("enterPowered", "enterWorking", "enterLamp", "enterHand", "enterRelaxed");

        robot.switchTo(Robot.GRIPPING);
        robot.switchTo(Robot.TIGHT);

        assertThat(script.log()).contains("RELAXED -> GRIPPING", "LOOSE -> TIGHT");
        assertThat(List.of(Robot.POWERED, Robot.LAMP, Robot.HAND, Robot.THUMB))
                .map(robot::stateIn)
                .containsExactly(Robot.WORKING, Robot.LAMP, Robot.GRIPPING, Robot.TIGHT);
    }

    @Test
    void beforeTheStartItIsInItsInitialStatesAndAfterAStopInItsLast() {
        assertThat(robot.activeStates())
                .containsExactly(Robot.POWERED, Robot.WORKING, Robot.LAMP, Robot.HAND, Robot.RELAXED);
        robot.start().switchTo(Robot.GRIPPING);
        script.clear();

        robot.stop();

        script.expect(
                "exitFinger",
                "exitLoose",
                "exitThumb",
                "exitGripping",
                "exitHand",
                "exitLamp",
                "exitWorking",
                "exitPowered");
        assertThat(robot.stateIn(Robot.THUMB)).isEqualTo(Robot.LOOSE);
        assertThat(robot.start().stateIn(Robot.HAND)).isEqualTo(Robot.RELAXED);
    }

    @Test
    void startingAtALeafFillsTheOtherRegionsWithoutACallback() {
        robot.startAt(Robot.TIGHT, ofSeconds(4));

        script.expectNothing();
        assertThat(robot.activeStates()).contains(Robot.LAMP, Robot.TIGHT, Robot.FINGER);
        assertThat(robot.activeStates()).map(robot::secondsIn).containsOnly(4.0);
    }

    @Test
    void startingAtAParallelStateIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> robot.startAt(Robot.WORKING))
                .withMessageContaining("WORKING");
        assertThat(robot.isRunning()).isFalse();
    }

    @Test
    void aMachineWithoutRegionsAnswersTheSameQuestions() {
        LadderMachine ladder = new LadderMachine().start();
        ladder.update(ofSeconds(3));

        assertThat(ladder.activeStates()).containsExactly(Ladder.CLIMBING, Ladder.HIGH);
        assertThat(ladder.stateIn(Ladder.CLIMBING)).isEqualTo(Ladder.HIGH);
        assertThat(ladder.stateIn(Ladder.LOW)).isNull();
        assertThat(List.of(Ladder.values())).map(ladder::secondsIn).containsExactly(3.0, 0.0, 1.0);
    }

    @StateMachine(name = "Ladder")
    @Transition(from = "LOW", to = "HIGH", after = "2s")
    @Transition(from = "HIGH", to = "LOW")
    enum Ladder {
        CLIMBING,
        @StateDef(parent = "CLIMBING")
        LOW,
        @StateDef(parent = "CLIMBING")
        HIGH
    }
}
