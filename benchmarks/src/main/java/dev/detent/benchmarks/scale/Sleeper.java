package dev.detent.benchmarks.scale;

import dev.detent.MessageDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** Turns over on each message, and always has a timeout running. */
@StateMachine
@MessageDef(name = "TURN")
@Transition(from = "LEFT", to = "RIGHT", on = "TURN")
@Transition(from = "RIGHT", to = "LEFT", on = "TURN")
@Transition(from = "LEFT", to = "RIGHT", after = "1h")
@Transition(from = "RIGHT", to = "LEFT", after = "1h")
public enum Sleeper {
    LEFT,
    RIGHT
}
