package game;

import java.time.Duration;

public final class Main implements GuardBehavior {
    public static void main(String[] args) {
        GuardMachine guard = new GuardMachine(new Main()).start();
        guard.addListener((machine, from, to) -> System.out.println(from + " -> " + to));
        guard.update(Duration.ofSeconds(2));
        guard.fire(GuardMessages.HIT, 5);
        guard.update(Duration.ofMillis(400));
        guard.fire(GuardMessages.HIT, 50);
    }

    @Override
    public boolean isLethal(GuardMachine m, Integer damage) {
        return damage >= 50;
    }

    @Override
    public boolean atWaypoint(GuardMachine m) {
        return false;
    }

    @Override
    public boolean seesPlayer(GuardMachine m) {
        return false;
    }

    @Override
    public boolean inReach(GuardMachine m) {
        return false;
    }

    @Override
    public void whistle(GuardMachine m) {}

    @Override
    public void shout(GuardMachine m) {}

    @Override
    public void loseHealth(GuardMachine m, Integer damage) {}

    @Override
    public FromAttack onFrameInAttack(GuardMachine m) {
        return FromAttack.toChase();
    }
}
