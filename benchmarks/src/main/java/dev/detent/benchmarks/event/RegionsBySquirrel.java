package dev.detent.benchmarks.event;

import dev.detent.benchmarks.event.Graph.Event;
import org.squirrelframework.foundation.fsm.AnonymousAction;
import org.squirrelframework.foundation.fsm.StateMachineBuilder;
import org.squirrelframework.foundation.fsm.StateMachineBuilderFactory;
import org.squirrelframework.foundation.fsm.impl.AbstractStateMachine;

/** A {@link Gunner} in squirrel's parallel states, with action objects as in {@link Squirrel}. */
final class RegionsBySquirrel extends RegionsPlayer {
    private final Event[] events;
    private final Fsm machine;

    RegionsBySquirrel(Script script) {
        super(script);
        events = script.events;
        StateMachineBuilder<Fsm, Gunner, Event, Void> builder =
                StateMachineBuilderFactory.create(Fsm.class, Gunner.class, Event.class, Void.class);
        builder.defineParallelStatesOn(Gunner.ALIVE, Gunner.LEGS, Gunner.ARMS);
        for (Gunner region : Gunner.childrenOf(Gunner.ALIVE)) {
            builder.defineSequentialStatesOn(region, Gunner.childrenOf(region).toArray(Gunner[]::new));
            for (Gunner leaf : Gunner.childrenOf(region)) {
                builder.onEntry(leaf).perform(action(enter(leaf)));
                builder.onExit(leaf).perform(action(exit(leaf)));
            }
        }
        for (Arrow arrow : arrows()) {
            builder.externalTransition().from(arrow.from()).to(arrow.to()).on(arrow.on());
        }
        machine = builder.newStateMachine(Gunner.ALIVE);
        machine.start();
    }

    private static AnonymousAction<Fsm, Gunner, Event, Void> action(Runnable work) {
        return new AnonymousAction<>() {
            @Override
            public void execute(Gunner from, Gunner to, Event event, Void context, Fsm fsm) {
                work.run();
            }
        };
    }

    @Override
    public void play() {
        machine.fire(events[advance()]);
    }

    static final class Fsm extends AbstractStateMachine<Fsm, Gunner, Event, Void> {}
}
