package dev.detent.inspector;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** Names and shapes that are hard to draw. States become file names, so only a message goes beyond ASCII. */
@StateMachine(initial = "halfAsleep")
@MessageDef(name = {"PING", "PONG", "Überprüfung_待機中の合図"})
@Transition(
        from = "halfAsleep",
        to = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN",
        on = {"PING", "PONG"})
@Transition(from = "halfAsleep", to = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN")
@Transition(from = "halfAsleep", to = "halfAsleep", after = "90m")
@Transition(from = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN", to = "constructor", on = "Überprüfung_待機中の合図")
@Transition(from = "inner", to = "inner", on = "PONG")
@Transition(from = "x", to = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN", on = "PING")
@Transition(from = "constructor", to = "x")
@Transition(from = "*", except = "inner", to = "halfAsleep", after = "7d")
@SuppressWarnings("IdentifierName")
enum Awkward {
    halfAsleep,
    @StateDef(history = History.DEEP, initial = "x")
    A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN,
    @StateDef(parent = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN")
    inner,
    @StateDef(parent = "inner")
    x,
    @StateDef(parent = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN")
    constructor
}
