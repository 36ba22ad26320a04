package dev.detent.benchmarks.frame;

import dev.detent.MessageDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.benchmarks.Tally;

/** The {@link Crowd}'s ring in Detent. */
@StateMachine(context = Tally.class)
@MessageDef(name = {"STEP", "LEAP"})
@Transition(from = "IDLE", to = "WALK", on = "STEP")
@Transition(from = "WALK", to = "RUN", on = "STEP")
@Transition(from = "RUN", to = "ATTACK", on = "STEP")
@Transition(from = "ATTACK", to = "HURT", on = "STEP")
@Transition(from = "HURT", to = "IDLE", on = "STEP")
@Transition(from = "IDLE", to = "RUN", on = "LEAP")
@Transition(from = "WALK", to = "ATTACK", on = "LEAP")
@Transition(from = "RUN", to = "HURT", on = "LEAP")
@Transition(from = "ATTACK", to = "IDLE", on = "LEAP")
@Transition(from = "HURT", to = "WALK", on = "LEAP")
enum Agent {
    IDLE,
    WALK,
    RUN,
    ATTACK,
    HURT;

    static final class Brain implements AgentBehavior {
        @Override
        public void enterIdle(AgentMachine m) {
            m.context().enter(0);
        }

        @Override
        public void exitIdle(AgentMachine m) {
            m.context().exit(0);
        }

        @Override
        public FromIdle updateIdle(AgentMachine m, float dt) {
            m.context().note(0);
            return FromIdle.stay();
        }

        @Override
        public void enterWalk(AgentMachine m) {
            m.context().enter(1);
        }

        @Override
        public void exitWalk(AgentMachine m) {
            m.context().exit(1);
        }

        @Override
        public FromWalk updateWalk(AgentMachine m, float dt) {
            m.context().note(1);
            return FromWalk.stay();
        }

        @Override
        public void enterRun(AgentMachine m) {
            m.context().enter(2);
        }

        @Override
        public void exitRun(AgentMachine m) {
            m.context().exit(2);
        }

        @Override
        public FromRun updateRun(AgentMachine m, float dt) {
            m.context().note(2);
            return FromRun.stay();
        }

        @Override
        public void enterAttack(AgentMachine m) {
            m.context().enter(3);
        }

        @Override
        public void exitAttack(AgentMachine m) {
            m.context().exit(3);
        }

        @Override
        public FromAttack updateAttack(AgentMachine m, float dt) {
            m.context().note(3);
            return FromAttack.stay();
        }

        @Override
        public void enterHurt(AgentMachine m) {
            m.context().enter(4);
        }

        @Override
        public void exitHurt(AgentMachine m) {
            m.context().exit(4);
        }

        @Override
        public FromHurt updateHurt(AgentMachine m, float dt) {
            m.context().note(4);
            return FromHurt.stay();
        }
    }
}
