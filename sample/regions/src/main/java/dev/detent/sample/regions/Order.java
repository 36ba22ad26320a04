package dev.detent.sample.regions;

import dev.detent.MessageDef;
import dev.detent.NeverTogether;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** An order whose payment and delivery advance side by side, each with a deadline. It closes when both are done. */
@StateMachine
@MessageDef(name = {"PAY", "PACK", "SHIP", "CANCEL"})
// Payment
@Transition(from = "UNPAID", to = "PAID", on = "PAY")
@Transition(from = "UNPAID", to = "EXPIRED", after = "30m")
// Delivery
@Transition(from = "PICKING", to = "BACKORDERED", after = "20m")
@Transition(
        from = {"PICKING", "BACKORDERED"},
        to = "PACKED",
        on = "PACK")
@Transition(from = "PACKED", to = "SHIPPED", on = "SHIP", in = "PAID")
// Both
@Transition(from = "OPEN", to = "CANCELLED", on = "CANCEL", in = "UNPAID")
@Transition(from = "OPEN", to = "CLOSED", onDone = true)
// Take away the "in" of SHIP, and the compiler shows how an order leaves unpaid.
@NeverTogether({"UNPAID", "SHIPPED"})
enum Order {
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
    BACKORDERED,
    @StateDef(parent = "DELIVERY")
    PACKED,
    @StateDef(parent = "DELIVERY", terminal = true)
    SHIPPED,
    @StateDef(terminal = true)
    CLOSED,
    @StateDef(terminal = true)
    CANCELLED,
    @StateDef(terminal = true)
    EXPIRED
}
