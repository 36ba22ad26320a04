package dev.detent.benchmarks.event;

import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.benchmarks.Tally;

/** The {@link Graph} three levels deep. */
@StateMachine(context = Tally.class)
@MessageDef(name = {"FASTER", "SLOWER", "STRIKE", "HIT", "DONE"})
@Transition(from = "IDLE", to = "WALK", on = "FASTER")
@Transition(from = "WALK", to = "RUN", on = "FASTER")
@Transition(from = "WALK", to = "IDLE", on = "SLOWER")
@Transition(from = "RUN", to = "WALK", on = "SLOWER")
@Transition(
        from = {"IDLE", "WALK", "HURT"},
        to = "ATTACK",
        on = "STRIKE")
@Transition(
        from = {"IDLE", "WALK", "RUN", "ATTACK"},
        to = "HURT",
        on = "HIT")
@Transition(
        from = {"ATTACK", "HURT"},
        to = "IDLE",
        on = "DONE")
enum Nested {
    @StateDef(parent = "STILL")
    IDLE,
    @StateDef(parent = "MOVING")
    WALK,
    @StateDef(parent = "MOVING")
    RUN,
    @StateDef(parent = "OFFENCE")
    ATTACK,
    @StateDef(parent = "DEFENCE")
    HURT,
    @StateDef(parent = "CALM")
    STILL,
    @StateDef(parent = "CALM")
    MOVING,
    @StateDef(parent = "COMBAT")
    OFFENCE,
    @StateDef(parent = "COMBAT")
    DEFENCE,
    CALM,
    COMBAT;

    static final class Brain implements NestedBehavior {
        @Override
        public void enterIdle(NestedMachine m) {
            m.context().enter(0);
        }

        @Override
        public void exitIdle(NestedMachine m) {
            m.context().exit(0);
        }

        @Override
        public void enterWalk(NestedMachine m) {
            m.context().enter(1);
        }

        @Override
        public void exitWalk(NestedMachine m) {
            m.context().exit(1);
        }

        @Override
        public void enterRun(NestedMachine m) {
            m.context().enter(2);
        }

        @Override
        public void exitRun(NestedMachine m) {
            m.context().exit(2);
        }

        @Override
        public void enterAttack(NestedMachine m) {
            m.context().enter(3);
        }

        @Override
        public void exitAttack(NestedMachine m) {
            m.context().exit(3);
        }

        @Override
        public void enterHurt(NestedMachine m) {
            m.context().enter(4);
        }

        @Override
        public void exitHurt(NestedMachine m) {
            m.context().exit(4);
        }

        @Override
        public void enterStill(NestedMachine m) {
            m.context().enter(5);
        }

        @Override
        public void exitStill(NestedMachine m) {
            m.context().exit(5);
        }

        @Override
        public void enterMoving(NestedMachine m) {
            m.context().enter(6);
        }

        @Override
        public void exitMoving(NestedMachine m) {
            m.context().exit(6);
        }

        @Override
        public void enterOffence(NestedMachine m) {
            m.context().enter(7);
        }

        @Override
        public void exitOffence(NestedMachine m) {
            m.context().exit(7);
        }

        @Override
        public void enterDefence(NestedMachine m) {
            m.context().enter(8);
        }

        @Override
        public void exitDefence(NestedMachine m) {
            m.context().exit(8);
        }

        @Override
        public void enterCalm(NestedMachine m) {
            m.context().enter(9);
        }

        @Override
        public void exitCalm(NestedMachine m) {
            m.context().exit(9);
        }

        @Override
        public void enterCombat(NestedMachine m) {
            m.context().enter(10);
        }

        @Override
        public void exitCombat(NestedMachine m) {
            m.context().exit(10);
        }
    }
}
