package dev.detent.sample.regions;

/** Keeps count of a {@link Hero}'s rounds. */
final class HeroBrain implements HeroBehavior {
    @Override
    public boolean isEmpty(HeroMachine m) {
        return m.context().rounds == 0;
    }

    @Override
    public void spendRound(HeroMachine m) {
        m.context().rounds--;
    }

    @Override
    public void refill(HeroMachine m) {
        m.context().rounds = Gun.CAPACITY;
    }
}
