package dev.detent.benchmarks.frame;

import com.badlogic.gdx.ai.DefaultTimepiece;
import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.MessageDispatcher;
import com.badlogic.gdx.ai.msg.Telegram;
import dev.detent.benchmarks.Force;
import dev.detent.benchmarks.Tally;

/** gdx-ai, which delivers either at once or, given a delay shorter than a frame, from its one queue. */
final class GdxAiCrowd extends Crowd {
    private static final int STEP = 0;
    private static final int LEAP = 1;

    private final MessageDispatcher dispatcher = new MessageDispatcher();
    private final Walker[] walkers;
    private final boolean queued;

    GdxAiCrowd(int size, boolean payloads, boolean queued) {
        super(size, payloads);
        this.queued = queued;
        GdxAI.setTimepiece(new DefaultTimepiece());
        walkers = new Walker[size];
        for (int i = 0; i < size; i++) {
            walkers[i] = new Walker(new Tally());
        }
    }

    @Override
    public void frame() {
        setDelayed();
        // Each agent is to be updated before its message arrives, as in the other crowds.
        if (queued) {
            sendMessages();
            tick();
        } else {
            tick();
            sendMessages();
        }
        GdxAI.getTimepiece().update(FRAME_SECONDS);
        dispatcher.update();
    }

    @Override
    void send(int agent, boolean leap) {
        dispatcher.dispatchMessage(queued ? FRAME_SECONDS / 4 : 0, null, walkers[agent], leap ? LEAP : STEP, payload);
    }

    @Override
    void sendDelayed(int agent) {
        dispatcher.dispatchMessage(DELAY_MILLIS / 1000f, null, walkers[agent], STEP, payload);
    }

    @Override
    void tick() {
        for (Walker walker : walkers) {
            walker.update();
        }
    }

    @Override
    Tally tally(int agent) {
        return walkers[agent].tally;
    }

    /** Its own owner, which spares gdx-ai an object for each agent. */
    private static final class Walker extends DefaultStateMachine<Walker, Pose> {
        final Tally tally;

        Walker(Tally tally) {
            this.tally = tally;
            setOwner(this);
            setInitialState(Pose.IDLE);
        }

        boolean go(Pose target, Telegram telegram) {
            if (telegram.extraInfo != null) {
                tally.note(((Force) telegram.extraInfo).amount());
            }
            changeState(target);
            return true;
        }
    }

    private enum Pose implements State<Walker> {
        IDLE {
            @Override
            public void enter(Walker walker) {
                walker.tally.enter(0);
            }

            @Override
            public void exit(Walker walker) {
                walker.tally.exit(0);
            }

            @Override
            public void update(Walker walker) {
                walker.tally.note(0);
            }

            @Override
            public boolean onMessage(Walker walker, Telegram telegram) {
                return walker.go(telegram.message == STEP ? WALK : RUN, telegram);
            }
        },
        WALK {
            @Override
            public void enter(Walker walker) {
                walker.tally.enter(1);
            }

            @Override
            public void exit(Walker walker) {
                walker.tally.exit(1);
            }

            @Override
            public void update(Walker walker) {
                walker.tally.note(1);
            }

            @Override
            public boolean onMessage(Walker walker, Telegram telegram) {
                return walker.go(telegram.message == STEP ? RUN : ATTACK, telegram);
            }
        },
        RUN {
            @Override
            public void enter(Walker walker) {
                walker.tally.enter(2);
            }

            @Override
            public void exit(Walker walker) {
                walker.tally.exit(2);
            }

            @Override
            public void update(Walker walker) {
                walker.tally.note(2);
            }

            @Override
            public boolean onMessage(Walker walker, Telegram telegram) {
                return walker.go(telegram.message == STEP ? ATTACK : HURT, telegram);
            }
        },
        ATTACK {
            @Override
            public void enter(Walker walker) {
                walker.tally.enter(3);
            }

            @Override
            public void exit(Walker walker) {
                walker.tally.exit(3);
            }

            @Override
            public void update(Walker walker) {
                walker.tally.note(3);
            }

            @Override
            public boolean onMessage(Walker walker, Telegram telegram) {
                return walker.go(telegram.message == STEP ? HURT : IDLE, telegram);
            }
        },
        HURT {
            @Override
            public void enter(Walker walker) {
                walker.tally.enter(4);
            }

            @Override
            public void exit(Walker walker) {
                walker.tally.exit(4);
            }

            @Override
            public void update(Walker walker) {
                walker.tally.note(4);
            }

            @Override
            public boolean onMessage(Walker walker, Telegram telegram) {
                return walker.go(telegram.message == STEP ? IDLE : WALK, telegram);
            }
        }
    }
}
