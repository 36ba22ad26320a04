package dev.detent.benchmarks.event;

import dev.detent.MessageDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.benchmarks.Force;
import dev.detent.benchmarks.Tally;

/** The {@link Graph} with a payload and a guard on each event. */
@StateMachine(context = Tally.class)
@MessageDef(
        name = {"FASTER", "SLOWER", "STRIKE", "HIT", "DONE"},
        payload = Force.class)
@Transition(from = "IDLE", to = "WALK", on = "FASTER", guard = "isStrong")
@Transition(from = "WALK", to = "RUN", on = "FASTER", guard = "isStrong")
@Transition(from = "WALK", to = "IDLE", on = "SLOWER", guard = "isStrong")
@Transition(from = "RUN", to = "WALK", on = "SLOWER", guard = "isStrong")
@Transition(
        from = {"IDLE", "WALK", "HURT"},
        to = "ATTACK",
        on = "STRIKE",
        guard = "isStrong")
@Transition(
        from = {"IDLE", "WALK", "RUN", "ATTACK"},
        to = "HURT",
        on = "HIT",
        guard = "isStrong")
@Transition(
        from = {"ATTACK", "HURT"},
        to = "IDLE",
        on = "DONE",
        guard = "isStrong")
enum Guarded {
    IDLE,
    WALK,
    RUN,
    ATTACK,
    HURT;

    static final class Brain implements GuardedBehavior {
        @Override
        public boolean isStrong(GuardedMachine m, Force force) {
            return force.amount() > 0;
        }

        @Override
        public void enterIdle(GuardedMachine m) {
            m.context().enter(0);
        }

        @Override
        public void exitIdle(GuardedMachine m) {
            m.context().exit(0);
        }

        @Override
        public void enterWalk(GuardedMachine m) {
            m.context().enter(1);
        }

        @Override
        public void exitWalk(GuardedMachine m) {
            m.context().exit(1);
        }

        @Override
        public void enterRun(GuardedMachine m) {
            m.context().enter(2);
        }

        @Override
        public void exitRun(GuardedMachine m) {
            m.context().exit(2);
        }

        @Override
        public void enterAttack(GuardedMachine m) {
            m.context().enter(3);
        }

        @Override
        public void exitAttack(GuardedMachine m) {
            m.context().exit(3);
        }

        @Override
        public void enterHurt(GuardedMachine m) {
            m.context().enter(4);
        }

        @Override
        public void exitHurt(GuardedMachine m) {
            m.context().exit(4);
        }
    }
}
