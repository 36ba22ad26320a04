package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Users read the generated machine, so each change to it should be seen in review. */
class DispatcherGoldenTest {
    private static final Source GUARD = Source.of("""
            @StateMachine(initial = "POST", context = StringBuilder.class)
            @MessageDef(name = "HIT", payload = int.class, urgent = true)
            @MessageDef(name = "NOISE", payload = String.class)
            @MessageDef(name = "RECALL")
            @Transition(from = "*", to = "DEAD", on = "HIT", guard = "isLethal")
            @Transition(from = "ON_DUTY", to = "HURT", on = "HIT", action = "loseHealth")
            @Transition(from = "POST", to = "ROUND", after = "30s")
            @Transition(from = "ROUND", to = "POST", on = "RECALL")
            @Transition(from = "ON_DUTY", to = "CHASE", when = "seesIntruder", guard = "!isOutnumbered")
            @Transition(from = "CHASE", to = "POST")
            @Transition(from = "HURT", to = "ON_DUTY", after = "recovery")
            public enum Guard {
                @StateDef(history = History.SHALLOW, handles = "NOISE") ON_DUTY,
                @StateDef(parent = "ON_DUTY") POST,
                @StateDef(parent = "ON_DUTY") ROUND,
                CHASE,
                @StateDef(argument = int.class, defers = "NOISE") HURT,
                @StateDef(terminal = true) DEAD
            }
            """);

    private static final Source HERO = Source.of("""
            @StateMachine(initial = "ALIVE")
            @MessageDef(name = {"GO", "HALT", "SHOOT", "DIE"})
            @Transition(from = "STAND", to = "RUN", on = "GO", in = "!RELOAD")
            @Transition(from = "MOVING", to = "STAND", on = {"HALT", "SHOOT"})
            @Transition(from = "RUN", to = "SPRINT", on = "GO", guard = "hasBreath")
            @Transition(from = "READY", to = "RELOAD", on = "SHOOT", action = "spendRound")
            @Transition(from = "RELOAD", to = "READY", after = "2s")
            @Transition(from = "ALIVE", to = "DEAD", on = "DIE")
            public enum Hero {
                @StateDef(parallel = true) ALIVE,
                @StateDef(parent = "ALIVE") LEGS,
                @StateDef(parent = "LEGS") STAND,
                @StateDef(parent = "LEGS") MOVING,
                @StateDef(parent = "MOVING") RUN,
                @StateDef(parent = "MOVING") SPRINT,
                @StateDef(parent = "ALIVE") ARMS,
                @StateDef(parent = "ARMS") READY,
                @StateDef(parent = "ARMS", defers = "SHOOT") RELOAD,
                @StateDef(terminal = true) DEAD
            }
            """);

    @Test
    void aRealisticMachineIsWrittenAsBefore(@TempDir Path directory) throws IOException {
        assertWrittenAsBefore(Toolchain.JAVAC.compile(directory, GUARD), "GuardMachine");
    }

    @Test
    void aMachineWithRegionsIsWrittenAsBefore(@TempDir Path directory) throws IOException {
        assertWrittenAsBefore(Toolchain.JAVAC.compile(directory, HERO), "HeroMachine");
    }

    private static void assertWrittenAsBefore(Build build, String name) throws IOException {
        Path golden = Path.of("src/test/resources", name + ".golden");
        assertThat(build.reports()).isEmpty();
        String generated = build.generated().get("app/" + name + ".java");
        if (Boolean.getBoolean("golden")) {
            Files.writeString(golden, generated);
        }

        assertThat(generated)
                .as("%s, which this test writes anew if it is run with -Dgolden=true", golden)
                .isEqualToNormalizingNewlines(Files.readString(golden));
    }
}
