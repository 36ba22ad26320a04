package regions;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** Closed regions of each kind: a parent with history, a parallel state, a leaf and a terminal leaf. */
@StateMachine
@MessageDef(name = {"FLIP", "TYPE", "SAVE", "SPLIT", "MERGE"})
@Transition(from = "DIM", to = "BRIGHT", on = "FLIP")
@Transition(from = "BRIGHT", to = "DIM", on = "FLIP")
@Transition(from = "CLEAN", to = "DIRTY", on = "TYPE")
@Transition(from = "DIRTY", to = "CLEAN", on = "SAVE")
@Transition(from = "SINGLE", to = "LEFT", fork = "RIGHT", on = "SPLIT")
@Transition(from = "DOUBLE", to = "SINGLE", on = "MERGE")
@Transition(from = "CLOCK", to = "CLOCK", after = "1m")
enum Desk {
    @StateDef(parallel = true)
    ON,
    @StateDef(parent = "ON", history = History.SHALLOW)
    LIGHT,
    @StateDef(parent = "LIGHT")
    DIM,
    @StateDef(parent = "LIGHT")
    BRIGHT,
    @StateDef(parent = "ON", parallel = true)
    EDITOR,
    @StateDef(parent = "EDITOR")
    TEXT,
    @StateDef(parent = "TEXT")
    CLEAN,
    @StateDef(parent = "TEXT")
    DIRTY,
    @StateDef(parent = "EDITOR")
    VIEW,
    @StateDef(parent = "VIEW")
    SINGLE,
    @StateDef(parent = "VIEW", parallel = true)
    DOUBLE,
    @StateDef(parent = "DOUBLE")
    LEFT,
    @StateDef(parent = "DOUBLE")
    RIGHT,
    @StateDef(parent = "ON")
    CLOCK,
    @StateDef(parent = "ON", terminal = true)
    WIRED
}
