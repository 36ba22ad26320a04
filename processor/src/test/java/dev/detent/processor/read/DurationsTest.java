package dev.detent.processor.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400ms              | PT0.4S
            1.5s               | PT1.5S
            .5s                | PT0.5S
            2 s                | PT2S
            2S                 | PT2S
            ' 2s '             | PT2S
            0s                 | PT0S
            90min              | PT1H30M
            1h30m              | PT1H30M
            1 hour 30 minutes  | PT1H30M
            7d                 | PT168H
            2 weeks            | PT336H
            1_500ms            | PT1.5S
            250µs              | PT0.00025S
            0.1ns              | PT0.000000001S
            PT30M              | PT30M
            pt0,5s             | PT0.5S
            P1DT2H3M4.5S       | PT26H3M4.5S
            P2W                | PT336H
            """)
    void readsWhatPeopleType(String text, Duration expected) {
        assertThat(Durations.isMethodName(text)).isFalse();
        assertThat(Durations.nanos(text)).isEqualByComparingTo(BigDecimal.valueOf(expected.toNanos()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "500",
                "-1s",
                "1.s",
                "1..2s",
                "1,5s",
                "2x",
                "1h30",
                "1s1s",
                "5s1h",
                "1e3s",
                "P1M",
                "P1Y",
                "PT30",
                "PT1.2.3S",
                " ",
                "1h\n30m",
                "1s */"
            })
    void refusesTheRest(String text) {
        assertThat(Durations.isMethodName(text)).isFalse();
        assertThat(Durations.nanos(text)).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stunTime", "p", "pt", "p95", "p95Delay", "s"})
    void takesOtherNamesForMethods(String text) {
        assertThat(Durations.isMethodName(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1s\n", "\nPT1S\r\n"})
    void ignoresTheLineEndsOfATextBlock(String text) {
        assertThat(Durations.nanos(text)).isEqualByComparingTo("1000000000");
    }
}
