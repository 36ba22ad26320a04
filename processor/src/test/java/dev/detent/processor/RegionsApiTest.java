package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is generated for regions, forks, {@code in} and automatic transitions. */
class RegionsApiTest {
    private static final Source TRIP = Source.of("""
            @StateMachine
            @Transition(from = "IDEA", to = "BOOKING")
            @Transition(from = "IDEA", to = "SEATED", fork = "LOOKING", action = "note")
            @Transition(from = "WAITING", to = "SEATED")
            @Transition(from = "LOOKING", to = "LODGED", always = true, in = {"!WAITING", "FLIGHT"}, action = "note")
            @Transition(from = "BOOKING", to = "BOOKED", onDone = true, guard = "isPaid")
            @Transition(from = "*", except = "LODGED", to = "DROPPED")
            enum Trip {
                IDEA,
                @StateDef(parallel = true) BOOKING,
                @StateDef(parent = "BOOKING") FLIGHT,
                @StateDef(parent = "FLIGHT") WAITING,
                @StateDef(parent = "FLIGHT", terminal = true) SEATED,
                @StateDef(parent = "BOOKING") HOTEL,
                @StateDef(parent = "HOTEL") LOOKING,
                @StateDef(parent = "HOTEL", terminal = true) LODGED,
                @StateDef(terminal = true) BOOKED,
                @StateDef(terminal = true) DROPPED
            }
            """);

    @TempDir
    Path directory;

    @ParameterizedTest
    @EnumSource
    void theTableSaysAllOfItAndTheMovesWork(Toolchain toolchain) throws Exception {
        Source probe = Source.probe("""
                for (boolean paid : new boolean[] {true, false}) {
                    TripMachine m = new TripMachine(new TripBehavior() {
                        @Override public boolean isPaid(TripMachine m) { return paid; }
                        @Override public void note(TripMachine m) { }
                    }).start();
                    m.switchTo(TripBehavior.FromIdea.toSeated());
                    log.add(m.activeStates());
                    log.add(m.trySwitchTo(TripBehavior.FromSeated.toDropped()));
                    m.reset();
                    m.switchTo(Trip.BOOKING);
                    log.add(m.trySwitchTo(TripBehavior.FromBooking.toDropped()));
                }
                TripTransitions.TABLE.edges().stream().filter(edge -> edge.isAlways()).forEach(edge -> log.add(edge.in()));
                """);

        assertThat(toolchain.compile(directory, TRIP, probe).run())
                .containsExactly(
                        "[BOOKED]",
                        "ILLEGAL",
                        "SWITCHED",
                        "[BOOKING, FLIGHT, SEATED, HOTEL, LODGED]",
                        "ILLEGAL",
                        "SWITCHED",
                        "[!WAITING, FLIGHT]");
    }

    @Test
    void theJavadocTellsOfIt() throws IOException {
        assertThat(Toolchain.JAVAC.compile(directory, TRIP).generated().get("app/TripBehavior.java"))
                .contains(
                        "to {@link Trip#SEATED} with LOOKING",
                        "to {@link Trip#LODGED} at once while not in WAITING and in FLIGHT",
                        "when done if {@code isPaid}",
                        "Its regions are FLIGHT and HOTEL. From there the machine may go to BOOKED or DROPPED.",
                        "It is terminal in HOTEL. From there the machine may go to BOOKED.");
    }
}
