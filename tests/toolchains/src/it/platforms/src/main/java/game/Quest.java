package game;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

@StateMachine
@MessageDef(name = {"ACCEPT", "REST", "RESUME"})
@Transition(from = "OFFERED", to = "SEARCHING", fork = "WAITING", on = "ACCEPT")
@Transition(from = "SEARCHING", to = "FOUND", after = "2s")
@Transition(from = "WAITING", to = "WALKING", always = true, in = "FOUND")
@Transition(from = "WALKING", to = "HOME", after = "3s")
@Transition(from = "UNDER_WAY", to = "RESTING", on = "REST")
@Transition(from = "RESTING", to = "UNDER_WAY", on = "RESUME")
@Transition(from = "UNDER_WAY", to = "WON", onDone = true)
public enum Quest {
    OFFERED,
    @StateDef(parallel = true, history = History.DEEP)
    UNDER_WAY,
    @StateDef(parent = "UNDER_WAY")
    KEY,
    @StateDef(parent = "KEY")
    SEARCHING,
    @StateDef(parent = "KEY", terminal = true)
    FOUND,
    @StateDef(parent = "UNDER_WAY")
    ESCORT,
    @StateDef(parent = "ESCORT")
    WAITING,
    @StateDef(parent = "ESCORT")
    WALKING,
    @StateDef(parent = "ESCORT", terminal = true)
    HOME,
    RESTING,
    @StateDef(terminal = true)
    WON
}
