package regions;

import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** Legs and arms, with a fork into both and a way out of one. */
@StateMachine
@MessageDef(name = {"MOVE", "HALT", "LEAP", "LAND", "SHOOT", "REFILL", "HIT", "RESPAWN"})
@Transition(from = "IDLE", to = "RUN", on = "MOVE")
@Transition(from = "RUN", to = "IDLE", on = "HALT")
@Transition(from = "GROUNDED", to = "JUMP", on = "LEAP")
@Transition(from = "JUMP", to = "FALL", after = "400ms")
@Transition(from = "FALL", to = "GROUNDED", on = "LAND")
@Transition(from = "FALL", to = "DOWN", after = "5s")
@Transition(from = "AIM", to = "FIRE", on = "SHOOT")
@Transition(from = "FIRE", to = "AIM", after = "100ms")
@Transition(from = "AIM", to = "RELOAD", on = "REFILL", in = "GROUNDED")
@Transition(from = "RELOAD", to = "AIM", after = "2s")
@Transition(from = "RELOAD", to = "AIM", on = "LEAP")
@Transition(
        from = "*",
        except = {"DOWN", "JUMP"},
        to = "DOWN",
        on = "HIT")
@Transition(from = "DOWN", to = "FALL", fork = "RELOAD", on = "RESPAWN")
enum Hero {
    @StateDef(parallel = true)
    ALIVE,
    @StateDef(parent = "ALIVE")
    LEGS,
    @StateDef(parent = "LEGS")
    GROUNDED,
    @StateDef(parent = "GROUNDED")
    IDLE,
    @StateDef(parent = "GROUNDED")
    RUN,
    @StateDef(parent = "LEGS")
    JUMP,
    @StateDef(parent = "LEGS")
    FALL,
    @StateDef(parent = "ALIVE")
    ARMS,
    @StateDef(parent = "ARMS")
    AIM,
    @StateDef(parent = "ARMS")
    FIRE,
    @StateDef(parent = "ARMS")
    RELOAD,
    DOWN
}
