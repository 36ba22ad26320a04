package dev.detent.jackson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.Snapshot;
import dev.detent.Snapshot.Queue;
import dev.detent.Snapshot.Status;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The file format-1.json stands for users' stored files: it must never be edited to make a test pass. */
class FormatTest {
    private static final Snapshot EVERY_FIELD = Snapshot.builder("Parcel", "DRIVING")
            .previousState("SHELVED")
            .history("DEPOT", "SHELVED")
            .timeInState("ROAD", Duration.ofHours(49).plusNanos(1))
            .timeInState("DRIVING", Duration.ofHours(49))
            .after("ROAD", "DEPOT", "2d", Status.REFUSED, Duration.ZERO, 0)
            .after("DRIVING", "DEPOT", "7d", Status.PENDING, Duration.ofHours(119), 2)
            .after("DRIVING", null, "1m", Status.SPENT, Duration.ZERO, 0)
            .waiting(Queue.URGENT, "PING", null, null)
            .waiting(Queue.NORMAL, "WEIGH", new Parcel.Weight(new BigDecimal("2.50"), 7), "DRIVING")
            .posted(Queue.NORMAL, "PING", null)
            .delayed("PING", null, "ROAD", 2, Duration.ofMillis(-500))
            .waiting(Queue.DEFERRED, "SIGN", null, null)
            .waiting(Queue.REQUESTED, "HELD", 3, null)
            .posted(Queue.MAILBOX, "NOTE", "für \"Zoë\"\n")
            .lastTicket(5)
            .build();

    private final SnapshotJson json = SnapshotJson.of(ParcelTransitions.TABLE);
    private String file;

    @BeforeEach
    void load() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("format-1.json")) {
            file = new String(in.readAllBytes(), UTF_8);
        }
    }

    @Test
    void readsEveryField() {
        assertThat(json.read(file)).isEqualTo(EVERY_FIELD);
    }

    @Test
    void writesEveryField() {
        assertThat(json.write(EVERY_FIELD)).isEqualTo(file);
    }

    @Test
    void aMachineRestoredFromTheFileWritesTheSameFileAndGoesOn() {
        ParcelMachine parcel = new ParcelMachine(new Carrier()).restore(json.read(file));
        assertThat(json.write(parcel.snapshot())).isEqualTo(file);

        parcel.update(Duration.ZERO);

        assertThat(parcel.previousState()).isEqualTo(Parcel.HELD);
        assertThat(parcel.state()).isEqualTo(Parcel.SHELVED);
    }

    @Test
    void threeKeysAreEnoughAndNullMeansLeftOut() {
        String least = "{\"format\":1,\"machine\":\"Parcel\",\"state\":\"SHELVED\"";
        Snapshot expected = Snapshot.builder("Parcel", "SHELVED").build();

        assertThat(json.read(least + "}")).isEqualTo(expected);
        assertThat(json.read(least + ",\"previousState\":null,\"waiting\":null,\"afters\":[]}"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, -1, -999_999_999, -60_000_000_001L, Long.MAX_VALUE, -Long.MAX_VALUE})
    void timesAreExact(long nanos) {
        Snapshot snapshot = Snapshot.builder("Parcel", "SHELVED")
                .delayed("PING", null, null, Long.MAX_VALUE / 2, Duration.ofNanos(nanos))
                .build();

        assertThat(json.read(json.write(snapshot))).isEqualTo(snapshot);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkMakesNoDifference(String charset) throws IOException {
        String marked = '\uFEFF' + file;

        assertThat(json.read(marked)).isEqualTo(EVERY_FIELD);
        assertThat(json.read(new ByteArrayInputStream(marked.getBytes(charset))))
                .isEqualTo(EVERY_FIELD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "", " \t\n\n"})
    void lineEndsAndWhiteSpaceMakeNoDifference(String lineEnd) {
        assertThat(json.read(lineEnd + file.replace("\n", lineEnd))).isEqualTo(EVERY_FIELD);
    }

    @Test
    void keyOrderMakesNoDifference() {
        JsonNode tree = JsonMapper.shared()
                .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .readTree(file);

        reverseKeys(tree);

        assertThat(tree.toString()).startsWith("{\"lastTicket\"");
        assertThat(json.read(tree.toString())).isEqualTo(EVERY_FIELD);
    }

    static void reverseKeys(JsonNode node) {
        node.forEach(FormatTest::reverseKeys);
        if (node instanceof ObjectNode object) {
            List<Map.Entry<String, JsonNode>> entries = new ArrayList<>(object.properties());
            Collections.reverse(entries);
            object.removeAll();
            entries.forEach(entry -> object.set(entry.getKey(), entry.getValue()));
        }
    }

    @Test
    void aFileCutAnywhereIsRefused() {
        byte[] whole = file.strip().getBytes(UTF_8);
        for (int length = 0; length < whole.length; length++) {
            InputStream cut = new ByteArrayInputStream(whole, 0, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> json.read(cut))
                    .withMessageMatching(
                            "(?s)Cannot read this snapshot of Parcel: it is (empty|cut short|not valid).*");
        }
        assertRefused(file.substring(0, file.indexOf("DRIVING")), "it is cut short at line 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "format": 1            | "format": 3, "new": []  | format 3, and this release reads formats 1 to 2. Upgrade
            "format": 1            | "format": 0             | it is in format 0
            "format": 1            | "format": "1"           | /format must be a whole number
            "format": 1,           | ``                      | /format is missing
            "Parcel"               | "Order"                 | it is of the machine "Order"
            "state": "DRIVING"     | "state": 4              | /state must be a string, but is 4
            "state": "DRIVING"     | "state": null           | /state is missing
            "state": "DRIVING"     | "state":"A","state":"B" | Duplicate Object property "state"
            "scale":7              | "scale":7,"scale":8     | Duplicate Object property "scale"
            "waiting"              | "wating"                | /wating does not belong there
            "owner": "ROAD"        | "onwer": "ROAD"         | /waiting/3/onwer does not belong there
            "name": "SIGN"         | "name":"SIGN","ticket":1| /waiting/4/ticket does not belong there
            "lastTicket": 2        | "last": 2               | /afters/1/last does not belong there
            "DEPOT": "SHELVED"     | "DEPOT": []             | /history/DEPOT must be a string
            "afters": [            | "afters": [7,           | /afters/0 must be a JSON object, but is 7
            "afters": [            | "afters": {}, "x": [    | /afters must be an array
            "PT119H"               | 119                     | /afters/1/timeLeft must be an ISO 8601 duration
            "PT119H"               | "119h"                  | but is "119h"
            "timeLeft": "PT119H",  | ``                      | /afters/1/timeLeft is missing
            "SPENT"                | "spent"                 | must be one of [PENDING, REFUSED, SPENT]
            "posted": true         | "posted": 1             | /waiting/2/posted must be true or false
            "ticket": 2            | "ticket": 2.5           | /waiting/3/ticket must be a whole number
            "ticket": 2            | "ticket": -2            | /waiting/3/ticket must be a whole number
            "ticket": 2            | "ticket": 99999999999999999999 | /waiting/3/ticket must be a whole number
            "name": "SIGN"         | "name": "SING"          | /waiting/4 names the message "SING"
            "name": "HELD"         | "name": "KEPT"          | /waiting/5 names the state "KEPT"
            "name": "SIGN"         | "name": "NOTE"          | has no payload, but needs a java.lang.String
            "name": "NOTE"         | "name": "SIGN"          | /waiting/6 (SIGN) has a payload, but takes none
            "payload": 3           | "payload": "3"          | (HELD) cannot be read as a java.lang.Integer
            "payload": 3           | "payload": 3.5          | (HELD) cannot be read as a java.lang.Integer
            "payload": 3           | "payload": 3000000000   | (HELD) cannot be read as a java.lang.Integer
            "payload": 3           | "payload": ""           | (HELD) cannot be read as a java.lang.Integer
            "name": "WEIGH"        | "name": "NOTE"          | (NOTE) cannot be read as a java.lang.String
            "kilograms"            | "kilos"                 | Unrecognized property "kilos"
            """)
    void aMistakeIsRefusedWithItsPlace(String right, String wrong, String message) {
        assertThat(file).contains(right);

        assertRefused(file.replace(right, wrong), message);
    }

    @Test
    void aMessageQuotesNoControlCharacters() {
        assertRefused(file.replace("\"SIGN\"", "\"SI\\nGN\""), "\"SI?GN\"");
    }

    @Test
    void whatIsNotOneObjectIsRefused() {
        assertRefused(file + file, "more follows its end at line 74");
        assertRefused(file + "x", "not valid JSON at line 74");
        assertRefused("[]", "it must be a JSON object");
        assertRefused("null", "it must be a JSON object");
        assertRefused("[".repeat(100_000), "nesting depth");
    }

    @Test
    void anUnknownStateIsLeftForRestoreSoThatItCanBeMigrated() {
        Snapshot old = json.read(file.replace("\"state\": \"DRIVING\"", "\"state\": \"RIDING\""));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ParcelMachine(new Carrier()).restore(old))
                .withMessageContaining("RIDING");
    }

    @Test
    void historyAndAPreviousStateThatAreGoneAreLeftForRestoreToo() {
        Snapshot old = json.read(file.replace("SHELVED", "STACKED").replace("\"DEPOT\":", "\"YARD\":"));

        assertThat(old.previousState()).isEqualTo("STACKED");
        assertThat(old.history()).isEqualTo(Map.of("YARD", "STACKED"));
    }

    @Test
    void theSizeLimitHoldsBothWays() {
        int size = file.getBytes(UTF_8).length;
        SnapshotJson tooSmall = json.withMaxBytes(size - 1);

        assertThat(json.withMaxBytes(size).read(file)).isEqualTo(EVERY_FIELD);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tooSmall.read(file))
                .withMessageContaining("withMaxBytes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tooSmall.write(EVERY_FIELD))
                .withMessageContaining("Cannot store this snapshot of Parcel: it is larger");
    }

    @Test
    void anEndlessStreamIsRefusedAtTheLimit() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return length;
            }
        };

        assertThatIllegalArgumentException()
                .isThrownBy(() -> json.read(endless))
                .withMessageContaining("larger than the limit of 16777216 bytes");
    }

    private void assertRefused(String text, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> json.read(text)).withMessageContaining(message);
    }

    private static final class Carrier implements ParcelBehavior {
        @Override
        public boolean isLost(ParcelMachine m) {
            return false;
        }

        @Override
        public void report(ParcelMachine m) {}

        @Override
        public void enterHeld(ParcelMachine m, Integer days) {}
    }
}
