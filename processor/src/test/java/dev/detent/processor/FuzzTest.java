package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other and longer runs: {@code -Dfuzz.seed=1000 -Dfuzz.count=2000}. A package is named after its seed. */
class FuzzTest {
    private static final long FIRST_SEED = Long.getLong("fuzz.seed", 0);
    private static final List<Source> ENUMS = LongStream.range(FIRST_SEED, FIRST_SEED + Long.getLong("fuzz.count", 100))
            .mapToObj(RandomEnum::of)
            .toList();
    private static Build processed;

    @BeforeAll
    static void processAll(@TempDir Path directory) {
        processed = Toolchain.JAVAC.compile(directory, ENUMS.toArray(Source[]::new));
    }

    @Test
    void everyReportIsATaggedFindingOnOneLine() {
        assertThat(processed.reports()).isNotEmpty().allSatisfy(report -> {
            assertThat(report.message()).matches("\\[detent:[a-z-]+] \\P{Cc}+");
            assertThat(report.path()).endsWith("/Fuzzed.java");
        });
    }

    @Test
    void hostileTextNeverReachesGeneratedCode() throws IOException {
        assertThat(ENUMS).anyMatch(source -> source.text().contains("INJECTED"));
        assertThat(processed.generated())
                .allSatisfy((path, text) -> assertThat(text).doesNotContain("INJECTED"));
    }

    @Test
    void theApiAlwaysCompilesAndAnAcceptedTableLoads(@TempDir Path directory) throws Exception {
        List<Source> all = Stream.concat(ENUMS.stream(), processed.generatedAsSources().stream())
                .toList();

        Build build = Toolchain.JAVAC.compile(directory, all, List.of("-proc:none", "--release", "8"));

        assertThat(build.reports()).isEmpty();
        List<String> accepted = ENUMS.stream()
                .map(source -> source.path().replace("/Fuzzed.java", ""))
                .filter(name -> processed.reportsIn(name).stream().noneMatch(Build.Report::isError))
                .toList();
        assertThat(accepted).hasSizeBetween(ENUMS.size() / 10, ENUMS.size() * 9 / 10);
        try (URLClassLoader loader = build.loader()) {
            for (String path : processed.generated().keySet()) {
                if (path.endsWith("Transitions.java") && accepted.contains(path.substring(0, path.indexOf('/')))) {
                    assertThat(Class.forName(path.replace(".java", "").replace('/', '.'), true, loader))
                            .hasPublicFields("TABLE");
                }
            }
        }
    }

    @Test
    void ecjGivesTheSameVerdictsAndBytes(@TempDir Path directory) throws IOException {
        Build ecj = Toolchain.ECJ.compile(directory, ENUMS, List.of("-proc:only"), new DetentProcessor());

        assertThat(onlyIn(errors(ecj), errors(processed))).isEmpty();
        assertThat(onlyIn(errors(processed), errors(ecj))).isEmpty();
        assertThat(ecj.differencesFrom(processed)).isEmpty();
    }

    private static List<String> onlyIn(Set<String> these, Set<String> those) {
        return these.stream().filter(error -> !those.contains(error)).toList();
    }

    private static Set<String> errors(Build build) {
        return build.reports().stream()
                .filter(Build.Report::isError)
                .map(report -> report.path() + " " + report.message())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
