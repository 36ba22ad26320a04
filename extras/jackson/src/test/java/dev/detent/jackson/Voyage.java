package dev.detent.jackson;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** The machine of format-2.json: one parallel state to be in, and one to remember. */
@StateMachine
@MessageDef(name = {"SAIL", "DOCK", "CLEAR"})
@Transition(from = "PORT", to = "SEA", on = "SAIL")
@Transition(from = "SEA", to = "PORT", on = "DOCK")
@Transition(from = "LOADING", to = "LOADED", after = "2h")
@Transition(from = "FILED", to = "CLEARED", on = "CLEAR")
@Transition(from = "DAY", to = "NIGHT", after = "12h")
@Transition(from = "NIGHT", to = "DAY", after = "12h")
@Transition(from = "FUELLED", to = "RESERVE", after = "20h")
enum Voyage {
    @StateDef(parallel = true, history = History.DEEP)
    PORT,
    @StateDef(parent = "PORT")
    CARGO,
    @StateDef(parent = "CARGO")
    LOADING,
    @StateDef(parent = "CARGO")
    LOADED,
    @StateDef(parent = "PORT")
    CUSTOMS,
    @StateDef(parent = "CUSTOMS")
    FILED,
    @StateDef(parent = "CUSTOMS")
    CLEARED,
    @StateDef(parallel = true)
    SEA,
    @StateDef(parent = "SEA")
    WATCH,
    @StateDef(parent = "WATCH")
    DAY,
    @StateDef(parent = "WATCH")
    NIGHT,
    @StateDef(parent = "SEA")
    TANK,
    @StateDef(parent = "TANK")
    FUELLED,
    @StateDef(parent = "TANK")
    RESERVE
}
