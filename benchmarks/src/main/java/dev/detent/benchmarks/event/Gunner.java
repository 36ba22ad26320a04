package dev.detent.benchmarks.event;

import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import java.util.List;

/**
 * Two regions. The legs are the plain {@link Graph}, and the arms have a way out for every event, so each event of a script
 * switches both. The peers read the graph from this machine's table.
 */
@StateMachine(context = RegionsTally.class, initial = "ALIVE")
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
@Transition(
        from = "AIM",
        to = "FIRE",
        on = {"FASTER", "STRIKE"})
@Transition(
        from = "AIM",
        to = "RELOAD",
        on = {"SLOWER", "HIT", "DONE"})
@Transition(
        from = "FIRE",
        to = "AIM",
        on = {"SLOWER", "DONE"})
@Transition(
        from = "FIRE",
        to = "RELOAD",
        on = {"FASTER", "STRIKE", "HIT"})
@Transition(
        from = "RELOAD",
        to = "AIM",
        on = {"FASTER", "SLOWER", "DONE"})
@Transition(
        from = "RELOAD",
        to = "FIRE",
        on = {"STRIKE", "HIT"})
enum Gunner {
    @StateDef(parent = "LEGS")
    IDLE,
    @StateDef(parent = "LEGS")
    WALK,
    @StateDef(parent = "LEGS")
    RUN,
    @StateDef(parent = "LEGS")
    ATTACK,
    @StateDef(parent = "LEGS")
    HURT,
    @StateDef(parent = "ARMS")
    AIM,
    @StateDef(parent = "ARMS")
    FIRE,
    @StateDef(parent = "ARMS")
    RELOAD,
    @StateDef(parent = "ALIVE")
    LEGS,
    @StateDef(parent = "ALIVE")
    ARMS,
    @StateDef(parallel = true)
    ALIVE;

    static List<Gunner> childrenOf(Gunner parent) {
        return GunnerTransitions.TABLE.states().stream()
                .filter(state -> GunnerTransitions.TABLE.parent(state) == parent)
                .toList();
    }

    static final class Brain implements GunnerBehavior {
        @Override
        public void enterIdle(GunnerMachine m) {
            m.context().enterLegs(0);
        }

        @Override
        public void exitIdle(GunnerMachine m) {
            m.context().exitLegs(0);
        }

        @Override
        public void enterWalk(GunnerMachine m) {
            m.context().enterLegs(1);
        }

        @Override
        public void exitWalk(GunnerMachine m) {
            m.context().exitLegs(1);
        }

        @Override
        public void enterRun(GunnerMachine m) {
            m.context().enterLegs(2);
        }

        @Override
        public void exitRun(GunnerMachine m) {
            m.context().exitLegs(2);
        }

        @Override
        public void enterAttack(GunnerMachine m) {
            m.context().enterLegs(3);
        }

        @Override
        public void exitAttack(GunnerMachine m) {
            m.context().exitLegs(3);
        }

        @Override
        public void enterHurt(GunnerMachine m) {
            m.context().enterLegs(4);
        }

        @Override
        public void exitHurt(GunnerMachine m) {
            m.context().exitLegs(4);
        }

        @Override
        public void enterAim(GunnerMachine m) {
            m.context().enterArms(5);
        }

        @Override
        public void exitAim(GunnerMachine m) {
            m.context().exitArms(5);
        }

        @Override
        public void enterFire(GunnerMachine m) {
            m.context().enterArms(6);
        }

        @Override
        public void exitFire(GunnerMachine m) {
            m.context().exitArms(6);
        }

        @Override
        public void enterReload(GunnerMachine m) {
            m.context().enterArms(7);
        }

        @Override
        public void exitReload(GunnerMachine m) {
            m.context().exitArms(7);
        }
    }
}
