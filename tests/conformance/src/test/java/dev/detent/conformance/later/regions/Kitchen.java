package dev.detent.conformance.later.regions;

import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** Two regions whose deadlines interleave: the oven's at 30 and 50 minutes, and the pot's at 20, 40 and 50. */
@StateMachine
@MessageDef(name = {"RING", "STIR"})
@Transition(from = "HEATING", to = "BAKING", after = "30m")
@Transition(from = "BAKING", to = "BAKED", after = "20m")
@Transition(from = "SOAKING", to = "BOILING", after = "20m")
@Transition(from = "BOILING", to = "RESTING", after = "20m")
@Transition(from = "RESTING", to = "BOILED", after = "10m")
@Transition(from = "BOILING", to = "BOILING", on = "STIR")
@Transition(from = "COOKING", on = "RING")
@Transition(from = "COOKING", to = "SERVED", onDone = true)
@Transition(from = "SERVED", to = "CLEARED", after = "15m")
enum Kitchen {
    @StateDef(parallel = true)
    COOKING,
    @StateDef(parent = "COOKING")
    OVEN,
    @StateDef(parent = "OVEN")
    HEATING,
    @StateDef(parent = "OVEN")
    BAKING,
    @StateDef(parent = "OVEN", terminal = true)
    BAKED,
    @StateDef(parent = "COOKING")
    POT,
    @StateDef(parent = "POT")
    SOAKING,
    @StateDef(parent = "POT")
    BOILING,
    @StateDef(parent = "POT")
    RESTING,
    @StateDef(parent = "POT", terminal = true)
    BOILED,
    SERVED,
    @StateDef(terminal = true)
    CLEARED
}
