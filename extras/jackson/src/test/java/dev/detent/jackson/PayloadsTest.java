package dev.detent.jackson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.detent.MessageDef;
import dev.detent.Snapshot;
import dev.detent.StateMachine;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator;

class PayloadsTest {
    @StateMachine(name = "Bag")
    @MessageDef(name = "TEXT", payload = String.class)
    @MessageDef(name = "ANY", payload = Object.class)
    @MessageDef(name = "NUMBERS", payload = Numbers.class)
    @MessageDef(name = "TIMES", payload = Times.class)
    @MessageDef(name = "BASKET", payload = Basket.class)
    @MessageDef(name = "PLAIN", payload = Plain.class)
    @MessageDef(name = "SECRETIVE", payload = Secretive.class)
    @MessageDef(name = "TAGGED", payload = Tagged.class)
    @MessageDef(name = "CLASSES", payload = Classes.class)
    @SuppressWarnings({"detent:unused-message", "detent:dead-end"})
    enum Bag {
        OPEN
    }

    record Numbers(float negativeZero, double infinite, float tenth, long large, BigDecimal exact) {}

    record Times(Instant instant, ZonedDateTime zoned, OffsetDateTime offset, Duration duration, DayOfWeek day) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Basket(List<Plain> items, Map<UUID, Plain> byId, Set<String> tags, Optional<Plain> gift, byte[] bytes) {
        public boolean isEmpty() {
            return items.isEmpty();
        }
    }

    record Tagged(@JsonTypeInfo(use = JsonTypeInfo.Id.CLASS) Plain inner) {}

    record Classes(Class<?> value, Map<Class<?>, String> keys) {}

    /** It has no equals. */
    static class Plain {
        public int itemCount = 1;
    }

    static class Fancy extends Plain {}

    static class Secretive {
        public int shown;
        int hidden;

        Secretive hide(int value) {
            hidden += value;
            return this;
        }
    }

    private final SnapshotJson json = SnapshotJson.of(BagTransitions.TABLE);

    static Stream<Arguments> faithful() {
        Plain plain = new Plain();
        plain.itemCount = 3;
        return Stream.of(
                Arguments.of("TEXT", "\"},\n\0 \\ 🚚 <b>"),
                Arguments.of("TEXT", ""),
                Arguments.of("ANY", Map.of("payload", List.of(1, 0.5, "x"))),
                Arguments.of("PLAIN", plain),
                Arguments.of(
                        "NUMBERS",
                        new Numbers(
                                -0f,
                                Double.POSITIVE_INFINITY,
                                0.1f,
                                Long.MAX_VALUE,
                                new BigDecimal("0.12345678901234567890100"))),
                Arguments.of(
                        "TIMES",
                        new Times(
                                Instant.ofEpochSecond(1, 1),
                                ZonedDateTime.parse("2026-03-01T10:00+01:00[Europe/Paris]"),
                                OffsetDateTime.parse("2026-03-01T10:00-05:00"),
                                Duration.ofNanos(-1),
                                DayOfWeek.FRIDAY)),
                Arguments.of(
                        "BASKET",
                        new Basket(
                                List.of(plain),
                                Map.of(new UUID(1, 2), plain),
                                Set.of("a", "b"),
                                Optional.of(plain),
                                new byte[] {0, -1})));
    }

    @ParameterizedTest
    @MethodSource("faithful")
    void plainDataComesBackAsItWas(String message, Object payload) {
        Snapshot back = json.read(json.write(holding(message, payload)));

        assertThat(back.waiting().get(0).payload()).usingRecursiveComparison().isEqualTo(payload);
    }

    static Stream<Arguments> unfaithful() {
        return Stream.of(
                Arguments.of("PLAIN", new Fancy()),
                Arguments.of("BASKET", new Basket(List.of(new Fancy()), null, null, Optional.empty(), null)),
                Arguments.of("TAGGED", new Tagged(new Fancy())),
                Arguments.of("SECRETIVE", new Secretive().hide(1)),
                Arguments.of("ANY", 1L),
                Arguments.of("ANY", new Plain()),
                Arguments.of("ANY", Set.of("a")),
                Arguments.of("TEXT", "half a pair: " + (char) 0xD83D));
    }

    @ParameterizedTest
    @MethodSource("unfaithful")
    void whatWouldNotComeBackAsItWasIsNotWritten(String message, Object payload) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> json.write(holding(message, payload)))
                .withMessageContainingAll(
                        "Cannot store", message, payload.getClass().getName(), "would not come back as it was");
    }

    @Test
    void aNumberIsNeitherTextNorAnEnumConstant() {
        assertThatIllegalArgumentException().isThrownBy(() -> json.read(file("TEXT", "7")));
        assertThatIllegalArgumentException().isThrownBy(() -> json.read(file("TIMES", "{\"day\":4}")));
    }

    @Test
    void aFieldThatTheTextLacksIsNullOrZero() {
        assertThat(json.read(file("TIMES", "{}")).waiting().get(0).payload())
                .isEqualTo(new Times(null, null, null, null, null));
        assertThat(json.read(file("NUMBERS", "{}")).waiting().get(0).payload())
                .isEqualTo(new Numbers(0, 0, 0, 0, null));
    }

    @Test
    void theUsersMapperShapesThePayloadsAndNothingElse() {
        SnapshotJson snake = SnapshotJson.of(
                BagTransitions.TABLE,
                JsonMapper.builder()
                        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                        .build());

        assertThat(snake.write(holding("PLAIN", new Plain()))).contains("{\"item_count\":1}", "timeInStates");
    }

    @Test
    void aMapperWithDefaultTypingStillTakesNoClassFromTheFile() {
        JsonMapper trusting = JsonMapper.builder()
                .activateDefaultTyping(
                        BasicPolymorphicTypeValidator.builder()
                                .allowIfSubType(Plain.class)
                                .build(),
                        DefaultTyping.NON_FINAL)
                .build();
        String typed = "[\"" + Fancy.class.getName() + "\",{}]";

        Snapshot read = SnapshotJson.of(BagTransitions.TABLE, trusting).read(file("ANY", typed));

        assertThat(read.waiting().get(0).payload()).isEqualTo(List.of(Fancy.class.getName(), Map.of()));
        assertThat(trusting.readValue(typed, Object.class)).isInstanceOf(Fancy.class);
    }

    @Test
    void anAnnotationCannotLetTheFileChooseAClass() {
        String typed = "{\"inner\":{\"@class\":\"" + Fancy.class.getName() + "\"}}";
        SnapshotJson lenient = SnapshotJson.of(BagTransitions.TABLE, JsonMapper.shared());

        Tagged read =
                (Tagged) lenient.read(file("TAGGED", typed)).waiting().get(0).payload();

        assertThat(read.inner()).isExactlyInstanceOf(Plain.class);
    }

    @Test
    void noClassIsLoadedByAValueOrAKey() {
        for (String payload : List.of("{\"value\":\"java.lang.String\"}", "{\"keys\":{\"java.lang.String\":\"\"}}")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> json.read(file("CLASSES", payload)))
                    .withMessageContaining("a class is never read from a snapshot");
        }
    }

    private static Snapshot holding(String message, Object payload) {
        BagMachine bag = new BagMachine().start();
        bag.send(BagMessages.byName(message), payload);
        return bag.snapshot();
    }

    private static String file(String message, String payload) {
        return "{\"format\":1,\"machine\":\"Bag\",\"state\":\"OPEN\",\"waiting\":[{\"queue\":\"NORMAL\",\"name\":\""
                + message + "\",\"payload\":" + payload + "}]}";
    }
}
