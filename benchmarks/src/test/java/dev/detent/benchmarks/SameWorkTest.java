package dev.detent.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.benchmarks.event.Library;
import dev.detent.benchmarks.event.Player;
import dev.detent.benchmarks.event.Variant;
import dev.detent.benchmarks.frame.Crowd;
import dev.detent.benchmarks.frame.Engine;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @EnumSource
    void everyLibraryRunsTheSameCallbacksInTheSameOrder(Variant variant) {
        List<Long> expected = sums(Library.SWITCH, variant);
        assertThat(expected).doesNotContain(0L);
        Assertions.assertAll(List.of(Library.values()).stream()
                .filter(library -> library.canPlay(variant))
                .map(library -> () ->
                        assertThat(sums(library, variant)).as("%s", library).isEqualTo(expected)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyCrowdRunsTheSameCallbacksInTheSameOrder(boolean payloads) {
        long expected = sum(Engine.SWITCH, payloads);
        assertThat(expected).isNotZero();
        for (Engine engine : Engine.values()) {
            assertThat(sum(engine, payloads)).as("%s", engine).isEqualTo(expected);
        }
    }

    private static List<Long> sums(Library library, Variant variant) {
        List<Player> players = library.players(variant);
        for (int i = 0; i < 300; i++) {
            players.forEach(Player::play);
        }
        return players.stream().map(Player::sum).toList();
    }

    private static long sum(Engine engine, boolean payloads) {
        Crowd crowd = engine.crowd(1000, payloads);
        for (int i = 0; i < 250; i++) {
            crowd.frame();
        }
        return crowd.sum();
    }
}
