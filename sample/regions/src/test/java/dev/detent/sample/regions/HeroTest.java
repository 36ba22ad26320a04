package dev.detent.sample.regions;

import static dev.detent.sample.regions.HeroMessages.JUMP;
import static dev.detent.sample.regions.HeroMessages.LAND;
import static dev.detent.sample.regions.HeroMessages.RELOAD;
import static dev.detent.sample.regions.HeroMessages.RUN;
import static dev.detent.sample.regions.HeroMessages.SHOOT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeroTest {
    private final Gun gun = new Gun();
    private final HeroMachine hero = new HeroMachine(new HeroBrain(), gun).start();

    @Test
    void itRunsAndReloadsAtOnce() {
        shoot();
        hero.fire(RELOAD);
        hero.update(0.5f);
        hero.fire(RUN);
        assertThat(hero.activeStates()).contains(Hero.RUNNING, Hero.RELOADING);

        hero.update(0.5f);

        assertThat(gun.rounds).isEqualTo(Gun.CAPACITY);
    }

    @Test
    void inTheAirItShootsButDoesNotReload() {
        hero.fire(JUMP);

        assertThat(hero.canFire(SHOOT)).isTrue();
        assertThat(hero.tryFire(RELOAD)).isEqualTo(Outcome.BLOCKED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JUMP", "SLIP"})
    void leavingTheGroundAbandonsAReload(String message) {
        shoot();
        hero.fire(RELOAD);

        hero.fire(HeroMessages.byName(message));

        assertThat(hero.activeStates()).contains(Hero.AIRBORNE, Hero.AIMING);
        hero.update(5f);
        assertThat(gun.rounds).isEqualTo(Gun.CAPACITY - 1);
    }

    @Test
    void aGunEmptiedInTheAirIsReloadedOnLandingWithNoTick() {
        hero.fire(JUMP);
        shoot();
        shoot();
        assertThat(hero.tryFire(SHOOT)).isEqualTo(Outcome.BLOCKED);

        hero.fire(LAND);

        assertThat(hero.stateIn(Hero.ARMS)).isEqualTo(Hero.RELOADING);
    }

    private void shoot() {
        hero.fire(SHOOT);
        hero.update(0.2f);
    }
}
