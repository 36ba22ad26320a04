package dev.detent.inspector;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** A game's enemy, with all that the page can draw. */
@StateMachine(context = Enemy.Body.class)
@MessageDef(name = "HIT", payload = Integer.class, urgent = true)
@MessageDef(name = "NOISE", payload = Object.class)
@MessageDef(name = "SWING_END")
@Transition(from = "IDLE", to = "PATROL", after = "2s")
@Transition(from = "PATROL", to = "IDLE")
@Transition(from = "CALM", to = "COMBAT", when = "seesPlayer")
@Transition(from = "CALM", on = "NOISE", action = "look")
@Transition(from = "CHASE", to = "ATTACK", when = "inReach")
@Transition(from = "ATTACK", to = "RECOVER", on = "SWING_END", action = "strike")
@Transition(from = "RECOVER", to = "CHASE", after = "600ms")
@Transition(from = "COMBAT", to = "CALM", after = "8s", guard = "!seesPlayer")
@Transition(from = "*", to = "DEAD", on = "HIT", guard = "isLethal")
@Transition(from = "*", except = "HURT", to = "HURT", on = "HIT", action = "loseHealth")
@Transition(from = "HURT", to = "COMBAT", after = "400ms")
enum Enemy {
    CALM,
    @StateDef(parent = "CALM")
    IDLE,
    @StateDef(parent = "CALM")
    PATROL,
    @StateDef(history = History.SHALLOW, defers = "NOISE")
    COMBAT,
    @StateDef(parent = "COMBAT")
    CHASE,
    @StateDef(parent = "COMBAT")
    ATTACK,
    @StateDef(parent = "COMBAT")
    RECOVER,
    HURT,
    @StateDef(terminal = true)
    DEAD;

    static EnemyMachine create() {
        return new EnemyMachine(new Brain(), new Body());
    }

    static final class Body {
        int health = 50;
        boolean seesPlayer;
        boolean inReach;
        /** Runs in the update of CALM and in its action. */
        Runnable errand = () -> {};
    }

    private static final class Brain implements EnemyBehavior {
        @Override
        public boolean seesPlayer(EnemyMachine m) {
            return m.context().seesPlayer;
        }

        @Override
        public boolean inReach(EnemyMachine m) {
            return m.context().inReach;
        }

        @Override
        public boolean isLethal(EnemyMachine m, Integer damage) {
            return damage >= m.context().health;
        }

        @Override
        public void loseHealth(EnemyMachine m, Integer damage) {
            m.context().health -= damage;
        }

        @Override
        public void strike(EnemyMachine m) {
            m.context().inReach = false;
        }

        @Override
        public void look(EnemyMachine m, Object noise) {
            m.context().errand.run();
        }

        @Override
        public FromCalm updateCalm(EnemyMachine m, float dt) {
            m.context().errand.run();
            return FromCalm.stay();
        }
    }
}
