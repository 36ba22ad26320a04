package dev.detent.jackson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Like format-1.json, format-2.json stands for users' stored files: never edit it to make a test pass. */
class RegionsFormatTest {
    private final SnapshotJson json = SnapshotJson.of(VoyageTransitions.TABLE);
    private String file;

    @BeforeEach
    void load() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("format-2.json")) {
            file = new String(in.readAllBytes(), UTF_8);
        }
    }

    @Test
    void aMachineWritesItsRegionsAndThoseThatItRemembers() {
        VoyageMachine voyage = new VoyageMachine().start();
        voyage.update(ofHours(2));
        voyage.fire(VoyageMessages.CLEAR);
        voyage.fire(VoyageMessages.SAIL);
        voyage.update(ofHours(13));

        assertThat(json.write(voyage.snapshot())).isEqualTo(file);
    }

    @Test
    void aMachineRestoredFromTheFileWritesTheSameFileAndGoesOn() {
        VoyageMachine voyage = restore(file);
        assertThat(json.write(voyage.snapshot())).isEqualTo(file);

        voyage.update(ofHours(7));
        assertThat(voyage.activeStates()).contains(Voyage.NIGHT, Voyage.RESERVE);

        voyage.fire(VoyageMessages.DOCK);
        assertThat(voyage.activeStates()).contains(Voyage.LOADED, Voyage.CLEARED);
    }

    @Test
    void aStoreThatSortsTheKeysLosesNothing() {
        JsonNode tree = JsonMapper.shared().readTree(file);
        FormatTest.reverseKeys(tree);

        assertThat(json.write(restore(tree.toString()).snapshot())).isEqualTo(file);
    }

    @Test
    void aTextFromWhenAParallelStateWasALeafStartsItsRegions() {
        VoyageMachine voyage = restore("""
                {"format": 1, "machine": "Voyage", "state": "SEA", "timeInStates": {"SEA": "PT5H"}}""");

        assertThat(voyage.activeStates()).contains(Voyage.DAY, Voyage.FUELLED);
        assertThat(voyage.secondsIn(Voyage.SEA)).isEqualTo(5 * 3600);
        assertThat(json.write(voyage.snapshot())).contains("\"format\": 2");
    }

    @Test
    void aTextFromBeforeItsLeafWasInARegionKeepsThatLeafAndItsTimer() {
        VoyageMachine voyage = restore("""
                {"format": 1, "machine": "Voyage", "state": "NIGHT", "previousState": "DAY",
                 "history": {"PORT": "LOADED"}, "timeInStates": {"SEA": "PT15H", "NIGHT": "PT3H"},
                 "afters": [{"source": "NIGHT", "target": "DAY", "text": "12h", "status": "PENDING", "timeLeft": "PT9H"}]}""");

        assertThat(voyage.activeStates()).contains(Voyage.NIGHT, Voyage.FUELLED);
        voyage.update(ofHours(9).minusNanos(1));
        assertThat(voyage.stateIn(Voyage.WATCH)).isEqualTo(Voyage.NIGHT);
        voyage.update(ofNanos(1));
        assertThat(voyage.stateIn(Voyage.WATCH)).isEqualTo(Voyage.DAY);

        voyage.fire(VoyageMessages.DOCK);
        assertThat(voyage.activeStates()).contains(Voyage.LOADED, Voyage.FILED);
    }

    @Test
    void nullMeansLeftOut() {
        String start = "{\"format\":2,\"machine\":\"Voyage\",\"state\":\"SEA\",\"historyInRegions\":";

        assertThat(json.read(start + "null}").historyInRegions()).isEmpty();
        assertThat(json.read(start + "{\"PORT\":null,\"YARD\":[]}}").historyInRegions())
                .isEqualTo(Map.of("YARD", List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "format": 2           | "format": 1                    | /historyInRegions does not belong there
            "format": 2           | "format": 3                    | format 3, and this release reads formats 1 to 2. Upgrade
            "historyInRegions": { | "historyInRegions": 1, "x": {  | /historyInRegions must be a JSON object, but is 1
            "PORT": [             | "PORT": "LOADED", "YARD": [    | /historyInRegions/PORT must be an array, but is "LOADED"
            "PORT": [             | "PORT": [], "PORT": [          | Duplicate Object property "PORT"
            "CLEARED"             | null                           | /historyInRegions/PORT/1 must be a string, but is null
            "CLEARED"             | ["CLEARED"]                    | /historyInRegions/PORT/1 must be a string, but is an array
            """)
    void aMistakeIsRefusedWithItsPlace(String right, String wrong, String message) {
        assertThat(file).contains(right);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> json.read(file.replace(right, wrong)))
                .withMessageContaining(message);
    }

    @Test
    void moreNamesThanAnyEnumHasAreRefused() {
        String names =
                IntStream.range(0, 70_000).mapToObj(i -> "\"S" + i + "\"").collect(Collectors.joining(","));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> json.read(file.replace("\"CLEARED\"", names)))
                .withMessageContaining("/historyInRegions names more than 65536 states");
    }

    @Test
    void twoLeavesOfOneRegionAreRefusedByTheRestore() {
        Snapshot both = json.read(file.replace("\"NIGHT\": \"PT1H\"", "\"NIGHT\": \"PT1H\", \"DAY\": \"PT1H\""));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new VoyageMachine().restore(both))
                .withMessageContainingAll("DAY", "NIGHT");
    }

    private VoyageMachine restore(String text) {
        return new VoyageMachine().restore(json.read(text));
    }
}
