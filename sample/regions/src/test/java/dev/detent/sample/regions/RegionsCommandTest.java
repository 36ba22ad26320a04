package dev.detent.sample.regions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class RegionsCommandTest {
    private static final Pattern QUOTED = Pattern.compile("-Dregions=\"(.*)\"\n```\n\n```text\n([^`]*)```");

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void theManualQuotesWhatItsCommandsPrint() throws IOException {
        List<MatchResult> examples = QUOTED.matcher(Files.readString(Path.of("../../docs/samples.md")))
                .results()
                .toList();

        assertThat(examples).isNotEmpty();
        for (MatchResult example : examples) {
            out.getBuffer().setLength(0);
            assertThat(run(example.group(1))).isZero();
            assertThat(out.toString()).isEqualToNormalizingNewlines(example.group(2));
        }
    }

    @ParameterizedTest
    @CsvSource({"order jump, JUMP", "hero 5x, 5x is not a time", "order 1m-90s, negative", "dragon, dragon"})
    void aBadStepIsNamedAndGetsTheUsage(String line, String words) {
        assertThat(run(line)).isEqualTo(2);

        assertThat(err.toString()).contains(words, "regions");
    }

    private int run(String line) {
        return new CommandLine(new RegionsCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(line.split(" ", -1));
    }
}
