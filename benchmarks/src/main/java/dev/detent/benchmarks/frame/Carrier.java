package dev.detent.benchmarks.frame;

import dev.detent.MessageDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.benchmarks.Force;
import dev.detent.benchmarks.Tally;

/** {@link Agent} with a payload on each message, which an action reads. */
@StateMachine(context = Tally.class)
@MessageDef(
        name = {"STEP", "LEAP"},
        payload = Force.class)
@Transition(from = "IDLE", to = "WALK", on = "STEP", action = "absorb")
@Transition(from = "WALK", to = "RUN", on = "STEP", action = "absorb")
@Transition(from = "RUN", to = "ATTACK", on = "STEP", action = "absorb")
@Transition(from = "ATTACK", to = "HURT", on = "STEP", action = "absorb")
@Transition(from = "HURT", to = "IDLE", on = "STEP", action = "absorb")
@Transition(from = "IDLE", to = "RUN", on = "LEAP", action = "absorb")
@Transition(from = "WALK", to = "ATTACK", on = "LEAP", action = "absorb")
@Transition(from = "RUN", to = "HURT", on = "LEAP", action = "absorb")
@Transition(from = "ATTACK", to = "IDLE", on = "LEAP", action = "absorb")
@Transition(from = "HURT", to = "WALK", on = "LEAP", action = "absorb")
enum Carrier {
    IDLE,
    WALK,
    RUN,
    ATTACK,
    HURT;

    static final class Brain implements CarrierBehavior {
        @Override
        public void absorb(CarrierMachine m, Force force) {
            m.context().note(force.amount());
        }

        @Override
        public void enterIdle(CarrierMachine m) {
            m.context().enter(0);
        }

        @Override
        public void exitIdle(CarrierMachine m) {
            m.context().exit(0);
        }

        @Override
        public FromIdle updateIdle(CarrierMachine m, float dt) {
            m.context().note(0);
            return FromIdle.stay();
        }

        @Override
        public void enterWalk(CarrierMachine m) {
            m.context().enter(1);
        }

        @Override
        public void exitWalk(CarrierMachine m) {
            m.context().exit(1);
        }

        @Override
        public FromWalk updateWalk(CarrierMachine m, float dt) {
            m.context().note(1);
            return FromWalk.stay();
        }

        @Override
        public void enterRun(CarrierMachine m) {
            m.context().enter(2);
        }

        @Override
        public void exitRun(CarrierMachine m) {
            m.context().exit(2);
        }

        @Override
        public FromRun updateRun(CarrierMachine m, float dt) {
            m.context().note(2);
            return FromRun.stay();
        }

        @Override
        public void enterAttack(CarrierMachine m) {
            m.context().enter(3);
        }

        @Override
        public void exitAttack(CarrierMachine m) {
            m.context().exit(3);
        }

        @Override
        public FromAttack updateAttack(CarrierMachine m, float dt) {
            m.context().note(3);
            return FromAttack.stay();
        }

        @Override
        public void enterHurt(CarrierMachine m) {
            m.context().enter(4);
        }

        @Override
        public void exitHurt(CarrierMachine m) {
            m.context().exit(4);
        }

        @Override
        public FromHurt updateHurt(CarrierMachine m, float dt) {
            m.context().note(4);
            return FromHurt.stay();
        }
    }
}
