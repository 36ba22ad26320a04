package dev.detent.benchmarks.event;

import dev.detent.MessageDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.benchmarks.Tally;

/** {@link Knight} again, as another type, so that the runtime's call sites see four. */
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
enum Rogue {
    IDLE,
    WALK,
    RUN,
    ATTACK,
    HURT;

    static final class Brain implements RogueBehavior {
        @Override
        public void enterIdle(RogueMachine m) {
            m.context().enter(0);
        }

        @Override
        public void exitIdle(RogueMachine m) {
            m.context().exit(0);
        }

        @Override
        public void enterWalk(RogueMachine m) {
            m.context().enter(1);
        }

        @Override
        public void exitWalk(RogueMachine m) {
            m.context().exit(1);
        }

        @Override
        public void enterRun(RogueMachine m) {
            m.context().enter(2);
        }

        @Override
        public void exitRun(RogueMachine m) {
            m.context().exit(2);
        }

        @Override
        public void enterAttack(RogueMachine m) {
            m.context().enter(3);
        }

        @Override
        public void exitAttack(RogueMachine m) {
            m.context().exit(3);
        }

        @Override
        public void enterHurt(RogueMachine m) {
            m.context().enter(4);
        }

        @Override
        public void exitHurt(RogueMachine m) {
            m.context().exit(4);
        }
    }
}
