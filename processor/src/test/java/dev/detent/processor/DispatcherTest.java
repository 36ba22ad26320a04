package dev.detent.processor;

import static dev.detent.processor.BigEnum.constants;
import static dev.detent.processor.BigEnum.lines;
import static dev.detent.processor.BigEnum.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The written-out transitions do what the table says, whatever the machine's names and size. */
class DispatcherTest {
    private static final String MACHINE = "app/SubjectMachine.java";
    private static final String DISPATCHER = "extends AbstractDispatcher";
    private static final String QUIET =
            "@StateMachine @SuppressWarnings({\"detent:unreachable\", \"detent:dead-end\", \"detent:unused-message\"})\n";

    /** One of each kind of plan. More transitions go in its first gap, and more constants in the second. */
    private static final String SMALL = QUIET + """
            @MessageDef(name = {"GO", "BACK"}) @MessageDef(name = "SAY", payload = String.class)
            @Transition(from = "*", to = "A", on = "BACK", guard = "mayGo")
            @Transition(from = "A", to = "B", on = "GO", action = "act")
            @Transition(from = "B", to = "C", after = "1s", guard = "mayGo")
            @Transition(from = "P", to = "C", when = "isDue")
            @Transition(from = "C", to = "P")
            @Transition(from = "C", on = "SAY", action = "say")
            %s
            enum Subject {
                @StateDef(history = History.DEEP, defers = "SAY") P,
                @StateDef(parent = "P") A,
                @StateDef(parent = "P", handles = "SAY") B,
                C,
                %s
            }
            """;

    @TempDir
    Path directory;

    @Test
    void codeOfAnotherVersionIsSetAside() throws Exception {
        Source subject = Source.of(SMALL.formatted("", ""));
        Build build = Toolchain.JAVAC.compile(directory, subject, Walk.through(4));
        UnaryOperator<String> withoutAction = text -> replaced(text, "m\\.behavior\\.act\\(m\\);\\n", "\n");

        Build broken = edited(build, subject, 4, "broken", withoutAction);
        Build setAside = edited(build, subject, 4, "aside", text -> ofAnotherVersion(withoutAction.apply(text)));

        assertThat(broken.run()).isNotEqualTo(build.run());
        assertThat(setAside.run()).isEqualTo(build.run());
    }

    @Test
    void aMachineTooLargeToWriteOutBehavesLikeOneThatIsNot() throws Exception {
        String manyTransitions =
                lines(1_200, i -> "@Transition(from = \"S0\", to = \"S1\", on = \"GO\", guard = \"g" + i + "\")");

        Build written = padded("200 states", "", constants(196, i -> ""));
        List<Build> tables = List.of(
                padded("201 states", "", constants(197, i -> "")),
                padded("many transitions", manyTransitions, "S0, S1"));

        assertThat(written.generated().get(MACHINE)).contains(DISPATCHER);
        assertThat(written.run()).contains("SWITCHED", "HANDLED", "DEFERRED", "BLOCKED");
        for (Build table : tables) {
            assertThat(table.generated().get(MACHINE)).doesNotContain(DISPATCHER);
            assertThat(table.run()).isEqualTo(written.run());
        }
    }

    /** The small machine, with more that its walk never reaches. */
    private Build padded(String name, String transitions, String constants) {
        Source subject = Source.of(SMALL.formatted(transitions, constants));
        return Toolchain.JAVAC.compile(directory.resolve(name), subject, Walk.through(4));
    }

    /** Each has a leaf with more than one method can hold, made of the lines that take the most bytes. */
    static Stream<Named<String>> crowdedLeaves() {
        String messages = "@MessageDef(name = " + names("M", 300) + ", payload = String.class)\n";
        String actions =
                lines(20, i -> "@Transition(from = \"A\", on = \"M%d\", action = %s)".formatted(i, names("a", 94)));
        String deep = constants(60, i -> i == 0 ? "" : "@StateDef(parent = \"S" + (i - 1) + "\")");
        return Stream.of(
                named("actions", messages + actions + "enum Subject { A, B }"),
                named("handlers", messages + "enum Subject { @StateDef(handles = " + names("M", 300) + ") A, B }"),
                named(
                        "exits and enters",
                        "@MessageDef(name = %1$s) @Transition(from = \"S0\", to = \"S0\", on = %1$s) enum Subject { %2$s }"
                                .formatted(names("M", 40), deep)),
                named(
                        "guards of one message",
                        "@MessageDef(name = \"GO\")"
                                + lines(
                                        500,
                                        i -> "@Transition(from = \"A\", to = \"B\", on = \"GO\", guard = \"g" + i
                                                + "\")")
                                + "@Transition(from = \"B\", to = \"A\") enum Subject { A, B }"));
    }

    @ParameterizedTest
    @MethodSource("crowdedLeaves")
    void aCrowdedLeafLeavesTheRestToTheTableAndNoMethodIsTooLongToCompile(String declaration) throws Exception {
        Source subject = Source.of(QUIET + declaration);

        // For Java 8, each use of the machine's private field is a call.
        Build build = Toolchain.JAVAC.compile(
                directory, List.of(subject, Walk.through(2)), List.of("--release", "8"), new DetentProcessor());

        assertThat(build.generated().get(MACHINE)).contains("default: return interpretMessage(m, payload);");
        assertThat(build.longestMethod("SubjectMachine$Dispatcher")).isLessThan(8_000);
        assertSameAsTheTable(build, subject, 2);
    }

    @Test
    void norIsAnyForManyLeavesThatInheritTimeouts() throws Exception {
        String timeouts =
                lines(3, i -> "@Transition(from = \"S%d\", to = \"S0\", after = \"%dh\")".formatted(i, 9 - i));
        String states = constants(197, i -> i == 0 ? "" : "@StateDef(parent = \"S" + Math.min(i - 1, 2) + "\")");
        Source subject = Source.of(QUIET + "@MessageDef(name = \"GO\")" + timeouts + "enum Subject {" + states + "}");

        Build build = Toolchain.JAVAC.compile(directory, subject, Walk.through(2));

        assertThat(build.messages()).isEmpty();
        assertThat(build.longestMethod("SubjectMachine$Dispatcher")).isLessThan(8_000);
        assertSameAsTheTable(build, subject, 2);
    }

    /** States are named like keywords, like the dispatcher's variables, methods and types, and like the messages. */
    @ParameterizedTest
    @CsvSource({"JAVAC, Outcome", "ECJ, outcome"}) // No enum may have both.
    void noNameConfusesIt(Toolchain toolchain, String outcome) throws Exception {
        List<String> states = List.of("""
                CLASS Default SWITCH Case Int NULL True This New Var m m_2 machine state message target after when payload
                argument %s thrown move dt INSTANCE Throwable Object String Override Declarations Dispatcher
                Subject SubjectMessages SubjectMachine CallbacksByNumber Updates Id dev java app behavior aim arrive fail start
                offer never first millis IN_A A A$B VERSION SWITCHED""".formatted(outcome).split("\\s+"));
        String transitions = lines(states.size(), i ->
                """
                @Transition(from = "%1$s", to = "%2$s", on = {"%3$s", "Return"}, guard = "offer", action = "arrive")
                @Transition(from = "%1$s", to = "%2$s", after = "1s")
                @Transition(from = "%1$s", to = "%2$s", when = "poll")
                @Transition(from = "%1$s", to = "%2$s")
                """.formatted(states.get(i), states.get((i + 1) % states.size()), i % 2 == 0 ? "CLASS" : "message"));
        Source subject = Source.of("""
                @StateMachine(messagePolicy = MessagePolicy.DISCARD_ON_SWITCH)
                @MessageDef(name = {"CLASS", "Return", "message", "Outcome", "m"}, payload = String.class)
                %s enum Subject { @StateDef(handles = {"Outcome", "m"}) %s }
                """.formatted(transitions, String.join(", ", states)));

        Build build = toolchain.compile(directory, subject, Walk.through(states.size()));

        assertThat(build.messages()).isEmpty();
        assertThat(build.generated().get(MACHINE)).contains(DISPATCHER);
        assertThat(build.run())
                .containsAll(
                        states.stream().map(state -> "Subject[" + state + "]").toList());
        assertSameAsTheTable(build, subject, states.size());
    }

    /** Each region's choice is a variable that is named after it. */
    @ParameterizedTest
    @EnumSource
    void noNameOfARegionConfusesIt(Toolchain toolchain) throws Exception {
        List<String> regions =
                List.of("LONG", "__", "_1", "OUTCOME", "M", "choice", "PAYLOAD", "legs", "YIELD", "FROM");
        String transitions = lines(regions.size(), i -> """
                @Transition(from = "A%1$d", to = "B%1$d", on = "GO", guard = "switches", action = "actions")
                @Transition(from = "B%1$d", to = "A%1$d", on = "GO")
                """.formatted(i));
        String states = lines(regions.size(), i -> """
                @StateDef(parent = "ALL") %2$s, @StateDef(parent = "%2$s") A%1$d, @StateDef(parent = "%2$s") B%1$d,
                """.formatted(i, regions.get(i)));
        Source subject = Source.of(
                "@StateMachine @MessageDef(name = \"GO\") %s enum Subject { @StateDef(parallel = true) ALL, %s }"
                        .formatted(transitions, states));

        Build build = toolchain.compile(directory, subject, Walk.through(1));

        assertThat(build.messages()).isEmpty();
        assertThat(build.generated().get(MACHINE)).contains("extends AbstractRegionDispatcher");
        assertThat(build.run()).contains("SWITCHED");
        assertSameAsTheTable(build, subject, 1);
    }

    @Test
    void aCrowdedLeafInARegionLeavesTheRestToTheTable() throws Exception {
        Source subject = Source.of(QUIET + """
                @MessageDef(name = %1$s, payload = String.class)
                @Transition(from = "A", to = "B", on = %1$s, guard = "mayGo", action = "act")
                @Transition(from = {"B", "OTHER"}, on = "M0", action = "act")
                @Transition(from = "B", to = "A")
                enum Subject {
                    @StateDef(parent = "ONE") A, @StateDef(parent = "ONE") B,
                    @StateDef(parent = "ALL") ONE, @StateDef(parent = "ALL") OTHER, @StateDef(parallel = true) ALL
                }
                """.formatted(names("M", 300)));

        Build build = Toolchain.JAVAC.compile(
                directory, List.of(subject, Walk.through(1)), List.of("--release", "8"), new DetentProcessor());

        assertThat(build.generated().get(MACHINE)).contains("M299: return !isActive(m, A);");
        assertThat(build.longestMethod("SubjectMachine$Dispatcher")).isLessThan(8_000);
        assertSameAsTheTable(build, subject, 1);
    }

    private void assertSameAsTheTable(Build build, Source subject, int states) throws Exception {
        Build interpreted = edited(build, subject, states, "interpreted", DispatcherTest::ofAnotherVersion);
        assertThat(build.run()).isEqualTo(interpreted.run());
    }

    /** Compiles what a build has generated once more, with no processor, after an edit of the machine. */
    private Build edited(Build build, Source subject, int states, String name, UnaryOperator<String> edit)
            throws IOException {
        List<Source> sources = new ArrayList<>(List.of(subject, Walk.through(states)));
        for (Source source : build.generatedAsSources()) {
            sources.add(source.path().equals(MACHINE) ? new Source(MACHINE, edit.apply(source.text()), -1) : source);
        }
        return Toolchain.JAVAC.compile(directory.resolve(name), sources, List.of("-proc:none"));
    }

    private static String ofAnotherVersion(String machine) {
        return replaced(machine, "/\\* version \\*/ \\d+", "-1");
    }

    private static String replaced(String text, String pattern, String replacement) {
        assertThat(text).containsPattern(pattern);
        return text.replaceAll(pattern, replacement);
    }
}
