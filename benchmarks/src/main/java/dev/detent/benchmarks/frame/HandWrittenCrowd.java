package dev.detent.benchmarks.frame;

import dev.detent.benchmarks.Force;
import dev.detent.benchmarks.Tally;
import org.jspecify.annotations.Nullable;

/** The floor. An agent has room for one message and one countdown, which is all that this script needs. */
final class HandWrittenCrowd extends Crowd {
    private final Walker[] walkers;

    HandWrittenCrowd(int size, boolean payloads) {
        super(size, payloads);
        walkers = new Walker[size];
        for (int i = 0; i < size; i++) {
            walkers[i] = new Walker(new Tally());
        }
    }

    @Override
    void send(int agent, boolean leap) {
        walkers[agent].message = leap ? Walker.LEAP : Walker.STEP;
        walkers[agent].force = payload;
    }

    @Override
    void sendDelayed(int agent) {
        walkers[agent].countdown = DELAY_MILLIS / 1000f;
        walkers[agent].delayedForce = payload;
    }

    @Override
    void tick() {
        for (Walker walker : walkers) {
            walker.update(FRAME_SECONDS);
        }
    }

    @Override
    Tally tally(int agent) {
        return walkers[agent].tally;
    }

    private static final class Walker {
        static final int NONE = 0;
        static final int STEP = 1;
        static final int LEAP = 2;

        final Tally tally;
        int state;
        int message;
        float countdown;

        @Nullable
        Force force;

        @Nullable
        Force delayedForce;

        Walker(Tally tally) {
            this.tally = tally;
        }

        void update(float seconds) {
            switch (state) {
                case 0 -> tally.note(0);
                case 1 -> tally.note(1);
                case 2 -> tally.note(2);
                case 3 -> tally.note(3);
                default -> tally.note(4);
            }
            if (message != NONE) {
                int taken = message;
                message = NONE;
                deliver(taken, force);
            }
            if (countdown > 0) {
                countdown -= seconds;
                if (countdown <= 0) {
                    deliver(STEP, delayedForce);
                }
            }
        }

        private void deliver(int taken, @Nullable Force carried) {
            if (carried != null) {
                tally.note(carried.amount());
            }
            switch (state) {
                case 0 -> {
                    tally.exit(0);
                    state = taken == STEP ? 1 : 2;
                }
                case 1 -> {
                    tally.exit(1);
                    state = taken == STEP ? 2 : 3;
                }
                case 2 -> {
                    tally.exit(2);
                    state = taken == STEP ? 3 : 4;
                }
                case 3 -> {
                    tally.exit(3);
                    state = taken == STEP ? 4 : 0;
                }
                default -> {
                    tally.exit(4);
                    state = taken == STEP ? 0 : 1;
                }
            }
            switch (state) {
                case 0 -> tally.enter(0);
                case 1 -> tally.enter(1);
                case 2 -> tally.enter(2);
                case 3 -> tally.enter(3);
                default -> tally.enter(4);
            }
        }
    }
}
