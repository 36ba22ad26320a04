package dev.detent.benchmarks.start;

import dev.detent.MessageDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** The machine that each library builds for its first transition. */
@StateMachine
@MessageDef(name = "PUSH")
@Transition(from = "CLOSED", to = "OPEN", on = "PUSH")
@Transition(from = "OPEN", to = "CLOSED", on = "PUSH")
enum Door {
    CLOSED,
    OPEN
}
