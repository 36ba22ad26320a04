package dev.detent.inspector;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** Names and shapes that are hard to draw. */
@StateMachine(initial = "待機中の状態")
@MessageDef(name = {"PING", "PONG", "Überprüfung"})
@Transition(
        from = "待機中の状態",
        to = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN",
        on = {"PING", "PONG"})
@Transition(from = "待機中の状態", to = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN")
@Transition(from = "待機中の状態", to = "待機中の状態", after = "90m")
@Transition(from = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN", to = "constructor", on = "Überprüfung")
@Transition(from = "inner", to = "inner", on = "PONG")
@Transition(from = "x", to = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN", on = "PING")
@Transition(from = "constructor", to = "x")
@Transition(from = "*", except = "inner", to = "待機中の状態", after = "7d")
@SuppressWarnings({"UnicodeInCode", "IdentifierName"})
enum Awkward {
    待機中の状態,
    @StateDef(history = History.DEEP, initial = "x")
    A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN,
    @StateDef(parent = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN")
    inner,
    @StateDef(parent = "inner")
    x,
    @StateDef(parent = "A_PARENT_WITH_A_NAME_FAR_WIDER_THAN_ITS_CHILDREN")
    constructor
}
