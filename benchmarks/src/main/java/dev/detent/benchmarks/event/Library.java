package dev.detent.benchmarks.event;

import java.util.ArrayList;
import java.util.List;

/** Who plays. */
public enum Library {
    SWITCH,
    DETENT,
    GDX_AI,
    STATELESS4J,
    COLA,
    SQUIRREL,
    SPRING;

    /** gdx-ai and COLA have no nested states, and stateless4j no regions. Only Detent and the switch play the last three variants. */
    public boolean canPlay(Variant variant) {
        return switch (variant) {
            case PLAIN, REPEATING, GUARDED, FOUR_TYPES -> true;
            case NESTED -> this != GDX_AI && this != COLA;
            case TWO_REGIONS -> this != GDX_AI && this != COLA && this != STATELESS4J;
            case MANUAL, TIMED, LISTENED -> this == SWITCH || this == DETENT;
        };
    }

    /** One player, or four for {@link Variant#FOUR_TYPES}. Their machines are started, and their tallies are empty. */
    public List<Player> players(Variant variant) {
        List<Player> players = new ArrayList<>();
        for (int i = 0; i < (variant == Variant.FOUR_TYPES ? 4 : 1); i++) {
            Player player = player(variant, i);
            player.clear();
            players.add(player);
        }
        return players;
    }

    private Player player(Variant variant, int number) {
        if (variant == Variant.TIMED || variant == Variant.LISTENED) {
            boolean listened = variant == Variant.LISTENED;
            return this == SWITCH ? new HandWrittenDuel(new Duel(), listened) : new DetentDuel(new Duel(), listened);
        }
        Script script = new Script(variant, number);
        if (variant == Variant.TWO_REGIONS) {
            return RegionsPlayer.of(this, script);
        }
        return switch (this) {
            case SWITCH -> HandWritten.player(variant, script, number);
            case DETENT -> Detent.player(variant, script, number);
            case GDX_AI -> new GdxAi(variant, script);
            case STATELESS4J -> new Stateless4j(variant, script);
            case COLA -> new Cola(variant, script);
            case SQUIRREL -> new Squirrel(variant, script);
            case SPRING -> new Spring(variant, script);
        };
    }
}
