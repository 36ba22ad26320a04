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

    /** gdx-ai and COLA have no nested states. */
    public boolean canPlay(Variant variant) {
        return variant != Variant.NESTED || (this != GDX_AI && this != COLA);
    }

    /** One player, or four for {@link Variant#FOUR_TYPES}. Their machines are started, and their tallies are empty. */
    public List<Player> players(Variant variant) {
        List<Player> players = new ArrayList<>();
        for (int i = 0; i < (variant == Variant.FOUR_TYPES ? 4 : 1); i++) {
            Player player = player(variant, new Script(variant, i), i);
            player.tally.clear();
            players.add(player);
        }
        return players;
    }

    private Player player(Variant variant, Script script, int number) {
        return switch (this) {
            case SWITCH -> HandWritten.player(variant, script);
            case DETENT -> Detent.player(variant, script, number);
            case GDX_AI -> new GdxAi(variant, script);
            case STATELESS4J -> new Stateless4j(variant, script);
            case COLA -> new Cola(variant, script);
            case SQUIRREL -> new Squirrel(variant, script);
            case SPRING -> new Spring(variant, script);
        };
    }
}
