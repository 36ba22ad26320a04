package dev.detent.inspector;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;

/** Regions within a region, a region that is a leaf, history, joins and a choice. */
@StateMachine
@MessageDef(name = {"LAUNCH", "GUST", "ARRIVE", "DRAIN", "CHARGE", "PAUSE", "RESUME"})
@Transition(from = "PARKED", to = "CHECK", on = "LAUNCH")
@Transition(from = "CHECK", to = "FLIGHT", always = true, guard = "isFit")
@Transition(from = "CHECK", to = "PARKED", always = true)
@Transition(from = "CLIMB", to = "CRUISE", after = "10s")
@Transition(from = "ON_TRACK", to = "ADRIFT", on = "GUST")
@Transition(from = "ADRIFT", to = "ON_TRACK", after = "3s")
@Transition(from = "ON_TRACK", to = "THERE", on = "ARRIVE")
@Transition(from = "SCAN", to = "MAPPED", after = "1m", in = "!LOW")
@Transition(from = "CRUISE", to = "LANDED", onDone = true)
@Transition(from = "FULL", to = "LOW", on = "DRAIN")
@Transition(from = "FLIGHT", to = "FULL", on = "CHARGE")
@Transition(from = "FLIGHT", to = "HOVER", on = "PAUSE")
@Transition(from = "HOVER", to = "FLIGHT", on = "RESUME")
@Transition(from = "FLIGHT", to = "STOWED", always = true, in = "LANDED")
enum Drone {
    PARKED,
    CHECK,
    @StateDef(parallel = true, history = History.DEEP)
    FLIGHT,
    @StateDef(parent = "FLIGHT")
    ROUTE,
    @StateDef(parent = "ROUTE")
    CLIMB,
    @StateDef(parent = "ROUTE", parallel = true)
    CRUISE,
    @StateDef(parent = "CRUISE")
    COURSE,
    @StateDef(parent = "COURSE")
    ON_TRACK,
    @StateDef(parent = "COURSE")
    ADRIFT,
    @StateDef(parent = "COURSE", terminal = true)
    THERE,
    @StateDef(parent = "CRUISE")
    SURVEY,
    @StateDef(parent = "SURVEY")
    SCAN,
    @StateDef(parent = "SURVEY", terminal = true)
    MAPPED,
    @StateDef(parent = "ROUTE", terminal = true)
    LANDED,
    @StateDef(parent = "FLIGHT")
    POWER,
    @StateDef(parent = "POWER")
    FULL,
    @StateDef(parent = "POWER")
    LOW,
    @StateDef(parent = "FLIGHT")
    BEACON,
    HOVER,
    @StateDef(terminal = true)
    STOWED
}
