package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Annotations that name what does not exist, or exists only once another machine has been generated. */
class UnresolvedNamesTest {
    private static final String ANY_WAY = " @Transition(from = \"*\", to = {\"A\", \"B\"}) ";

    /** Each value between {@code «} and {@code »} goes missing in turn. */
    private static final String WHOLE = """
            @StateMachine(initial = «"A"», capacity = «9»)
            @MessageDef(name = «"HIT"», id = «5», payload = String.class, urgent = «true»)
            @MessageDef(name = {"TAP", «"PAT"»}, id = 1)
            @Never(from = «"END"», to = "A")
            @Transition(from = «"*"», except = «"A"», to = "END", on = {"TAP", «"PAT"»})
            @Transition(from = "A", to = «"B"», on = «"HIT"», guard = «"may"», action = «"note"»)
            @Transition(from = "A", to = "END", on = {"HIT", "TAP"})
            @Transition(from = {«"B"»}, to = "P", after = «"1s"»)
            @Transition(from = "P", to = "A", when = «"sees"»)
            enum Door {
                @StateDef(argument = String.class, handles = «"HIT"») B,
                A,
                @StateDef(initial = «"C"», history = «History.DEEP») P,
                @StateDef(parent = «"P"») C,
                @StateDef(terminal = «true») END
            }
            """;

    @TempDir
    Path directory;

    private static Source machine(String packageName, String name, String annotations) {
        return Source.in(packageName, annotations + ANY_WAY + "\npublic enum " + name + " { A, B }");
    }

    private static String withMissing(int index) {
        int[] seen = {0};
        return Pattern.compile("«(.*?)»").matcher(WHOLE).replaceAll(value -> seen[0]++ == index ? "MISSING" : "$1");
    }

    @ParameterizedTest
    @EnumSource
    void aMissingConstantIsTheOnlyError(Toolchain toolchain) {
        int values = (int) WHOLE.chars().filter(character -> character == '«').count();
        List<Source> sources = IntStream.rangeClosed(0, values)
                .mapToObj(index -> Source.in("p" + index, withMissing(index)))
                .toList();

        Build build = toolchain.compile(directory, sources.toArray(Source[]::new));

        assertThat(build.reports())
                // javac adds this for a repeated annotation, with or without a processor.
                .filteredOn(report -> !report.message().equals("expression not allowed as annotation value"))
                // javac 25 does not name a missing enum constant.
                .allSatisfy(report -> assertThat(report.message())
                        .containsAnyOf("MISSING", "must be an enum constant")
                        .doesNotContain("[detent:"))
                .extracting(Build.Report::path)
                .containsExactlyInAnyOrderElementsOf(
                        sources.stream().limit(values).map(Source::path).toList());
    }

    @ParameterizedTest
    @EnumSource
    void theCompilersWordForAMissingValueIsOrdinaryText(Toolchain toolchain) {
        Source door =
                machine("app", "Door", "@StateMachine @Transition(from = \"A\", to = \"A\", guard = \"<error>\")");

        assertThat(toolchain.compile(directory, door).messages())
                .singleElement()
                .asString()
                .startsWith("[detent:invalid] \"<error>\" is not a Java name");
    }

    @ParameterizedTest
    @EnumSource
    void machinesNameEachOthersTypes(Toolchain toolchain) throws Exception {
        Build build = toolchain.compile(
                directory,
                machine("app", "Hen", """
                        import nest.EggMachine;
                        @StateMachine @MessageDef(name = "LAID", id = 7, payload = EggMachine.class)
                        @MessageDef(name = "SEEN", payload = FoxMachine[].class)
                        @Transition(from = "A", to = "B", on = {"LAID", "SEEN"})"""),
                machine("nest", "Egg", "@StateMachine(context = app.HenMachine.class)"),
                machine("app", "Fox", "@StateMachine(context = HenMachine.class)"),
                machine("app", "Farm", "@StateMachine(capacity = HenMessages.Id.LAID)"),
                Source.probe("""
                        HenMachine hen = new HenMachine().start();
                        nest.EggMachine egg = new nest.EggMachine(hen);
                        egg.context().fire(HenMessages.LAID, egg);
                        log.add(hen.state());
                        log.add(HenMessages.SEEN.payloadType().getSimpleName());
                        """));

        assertThat(build.run()).containsExactly("B", "FoxMachine[]");
    }

    @ParameterizedTest
    @EnumSource
    void anImportThatDefeatsTheGuessIsRefused(Toolchain toolchain) {
        Build build = toolchain.compile(
                directory,
                machine("app", "Hen", "import nest.EggMachine; @StateMachine(context = EggMachine.class)"),
                machine("app", "Egg", "@StateMachine(context = HenMachine.class)"),
                machine("nest", "Egg", "@StateMachine(context = app.HenMachine.class)"));

        assertThat(build.messages())
                .singleElement()
                .asString()
                .startsWith("[detent:invalid]")
                .contains("qualified");
    }
}
