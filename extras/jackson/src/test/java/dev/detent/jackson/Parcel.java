package dev.detent.jackson;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.MessagePolicy;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import java.math.BigDecimal;

/** The machine of format-1.json, with a use for every field of the format. */
@StateMachine(messagePolicy = MessagePolicy.DISCARD_ON_SWITCH)
@MessageDef(name = {"LOAD", "SIGN", "PING"})
@MessageDef(name = "NOTE", payload = String.class)
@MessageDef(name = "WEIGH", payload = Parcel.Weight.class)
@Transition(from = "DEPOT", to = "ROAD", on = "LOAD")
@Transition(from = "SORTING", to = "SHELVED", after = "1h")
@Transition(from = "ROAD", to = "DEPOT", after = "2d", guard = "isLost")
@Transition(from = "DRIVING", to = "DEPOT", after = "7d")
@Transition(from = "DRIVING", after = "1m", action = "report")
@Transition(from = "DRIVING", to = "HELD")
@Transition(from = "HELD", to = "DEPOT", on = "SIGN")
@Transition(
        from = "*",
        on = {"PING", "NOTE", "WEIGH"},
        action = "report")
enum Parcel {
    @StateDef(history = History.SHALLOW)
    DEPOT,
    @StateDef(parent = "DEPOT")
    SORTING,
    @StateDef(parent = "DEPOT")
    SHELVED,
    ROAD,
    @StateDef(parent = "ROAD", defers = "SIGN")
    DRIVING,
    @StateDef(parent = "ROAD", argument = Integer.class)
    HELD;

    record Weight(BigDecimal kilograms, int scale) {}
}
