package dev.detent.sample.regions;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.NeverTogether;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** A platformer's hero, whose legs and arms work at once. Reloading needs the ground. */
@StateMachine(context = Gun.class)
@MessageDef(name = {"RUN", "HALT", "JUMP", "SLIP", "LAND", "SHOOT", "RELOAD"})
// Legs
@Transition(from = "IDLE", to = "RUNNING", on = "RUN")
@Transition(from = "RUNNING", to = "IDLE", on = "HALT")
@Transition(from = "GROUNDED", to = "JUMPING", on = "JUMP")
@Transition(from = "GROUNDED", to = "FALLING", on = "SLIP")
@Transition(from = "JUMPING", to = "FALLING", after = "400ms")
@Transition(from = "AIRBORNE", to = "GROUNDED", on = "LAND")
// Arms
@Transition(from = "AIMING", to = "FIRING", on = "SHOOT", guard = "!isEmpty", action = "spendRound")
@Transition(from = "FIRING", to = "AIMING", after = "200ms")
@Transition(from = "AIMING", to = "RELOADING", on = "RELOAD", in = "GROUNDED")
@Transition(from = "AIMING", to = "RELOADING", always = true, in = "GROUNDED", guard = "isEmpty")
@Transition(from = "RELOADING", to = "AIMING", after = "1s", action = "refill")
// The message that lifts the legs ends the reload in the same step. Without this line, the claim below fails.
@Transition(
        from = "RELOADING",
        to = "AIMING",
        on = {"JUMP", "SLIP"})
@NeverTogether({"AIRBORNE", "RELOADING"})
enum Hero {
    @StateDef(parallel = true)
    BODY,
    @StateDef(parent = "BODY")
    LEGS,
    @StateDef(parent = "LEGS", history = History.SHALLOW)
    GROUNDED,
    @StateDef(parent = "GROUNDED")
    IDLE,
    @StateDef(parent = "GROUNDED")
    RUNNING,
    @StateDef(parent = "LEGS")
    AIRBORNE,
    @StateDef(parent = "AIRBORNE")
    JUMPING,
    @StateDef(parent = "AIRBORNE")
    FALLING,
    @StateDef(parent = "BODY")
    ARMS,
    @StateDef(parent = "ARMS")
    AIMING,
    @StateDef(parent = "ARMS")
    FIRING,
    @StateDef(parent = "ARMS")
    RELOADING
}
