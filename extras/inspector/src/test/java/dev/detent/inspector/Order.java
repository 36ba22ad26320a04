package dev.detent.inspector;

import dev.detent.MessageDef;
import dev.detent.NeverTogether;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** Paid and delivered independently. */
@StateMachine
@MessageDef(name = {"PLACE", "PAY", "PACK", "SHIP", "CANCEL"})
@Transition(from = "DRAFT", to = "OPEN", on = "PLACE")
@Transition(from = "UNPAID", to = "PAID", on = "PAY")
@Transition(from = "PICKING", to = "PACKED", on = "PACK")
@Transition(from = "PACKED", to = "SHIPPED", on = "SHIP", in = "PAID")
@Transition(from = "OPEN", to = "CANCELLED", on = "CANCEL", in = "UNPAID")
@Transition(from = "OPEN", to = "CLOSED", onDone = true)
@NeverTogether({"UNPAID", "SHIPPED"})
enum Order {
    DRAFT,
    @StateDef(parallel = true)
    OPEN,
    @StateDef(parent = "OPEN")
    PAYMENT,
    @StateDef(parent = "PAYMENT")
    UNPAID,
    @StateDef(parent = "PAYMENT", terminal = true)
    PAID,
    @StateDef(parent = "OPEN")
    DELIVERY,
    @StateDef(parent = "DELIVERY")
    PICKING,
    @StateDef(parent = "DELIVERY")
    PACKED,
    @StateDef(parent = "DELIVERY", terminal = true)
    SHIPPED,
    @StateDef(terminal = true)
    CLOSED,
    @StateDef(terminal = true)
    CANCELLED
}
