package dev.detent.benchmarks.start;

import com.alibaba.cola.statemachine.builder.StateMachineBuilderFactory;
import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.MessageManager;
import com.badlogic.gdx.ai.msg.Telegram;
import com.github.oxo42.stateless4j.StateMachineConfig;
import org.springframework.messaging.support.MessageBuilder;
import org.springframework.statemachine.config.StateMachineBuilder;
import org.squirrelframework.foundation.fsm.impl.AbstractStateMachine;
import reactor.core.publisher.Mono;

/**
 * Builds a {@link Door} in the library that is named, opens it, and prints the nanoseconds since {@code main} began. Each
 * library has a class of its own here, so that no other's is loaded.
 */
public final class FirstTransition {
    private enum Event {
        PUSH
    }

    private FirstTransition() {}

    public static void main(String[] args) throws Exception {
        long start = System.nanoTime();
        boolean opened = switch (args[0]) {
            case "SWITCH" -> HandWritten.open();
            case "DETENT" -> Detent.open();
            case "GDX_AI" -> GdxAi.open();
            case "STATELESS4J" -> Stateless4j.open();
            case "COLA" -> Cola.open();
            case "SQUIRREL" -> Squirrel.open();
            case "SPRING" -> Spring.open();
            default -> false;
        };
        long nanos = System.nanoTime() - start;
        if (!opened) {
            throw new IllegalStateException(args[0] + " did not open the door.");
        }
        System.out.println(nanos);
    }

    private static final class HandWritten {
        static boolean open() {
            return push(Door.CLOSED) == Door.OPEN;
        }

        private static Door push(Door door) {
            return switch (door) {
                case CLOSED -> Door.OPEN;
                case OPEN -> Door.CLOSED;
            };
        }
    }

    private static final class Detent {
        static boolean open() {
            DoorMachine door = new DoorMachine().start();
            door.fire(DoorMessages.PUSH);
            return door.isIn(Door.OPEN);
        }
    }

    private static final class GdxAi {
        final DefaultStateMachine<GdxAi, Leaf> door = new DefaultStateMachine<>(this, Leaf.CLOSED);

        static boolean open() {
            GdxAi owner = new GdxAi();
            MessageManager.getInstance().dispatchMessage(null, owner.door, 1);
            return owner.door.isInState(Leaf.OPEN);
        }

        private enum Leaf implements State<GdxAi> {
            CLOSED,
            OPEN;

            @Override
            public boolean onMessage(GdxAi owner, Telegram telegram) {
                owner.door.changeState(this == CLOSED ? OPEN : CLOSED);
                return true;
            }

            @Override
            public void enter(GdxAi owner) {}

            @Override
            public void update(GdxAi owner) {}

            @Override
            public void exit(GdxAi owner) {}
        }
    }

    private static final class Stateless4j {
        static boolean open() {
            StateMachineConfig<Door, Event> config = new StateMachineConfig<>();
            config.configure(Door.CLOSED).permit(Event.PUSH, Door.OPEN);
            config.configure(Door.OPEN).permit(Event.PUSH, Door.CLOSED);
            var door = new com.github.oxo42.stateless4j.StateMachine<>(Door.CLOSED, config);
            door.fire(Event.PUSH);
            return door.isInState(Door.OPEN);
        }
    }

    private static final class Cola {
        static boolean open() {
            var builder = StateMachineBuilderFactory.<Door, Event, String>create();
            builder.externalTransition().from(Door.CLOSED).to(Door.OPEN).on(Event.PUSH);
            builder.externalTransition().from(Door.OPEN).to(Door.CLOSED).on(Event.PUSH);
            return builder.build("door").fireEvent(Door.CLOSED, Event.PUSH, "") == Door.OPEN;
        }
    }

    static final class Squirrel extends AbstractStateMachine<Squirrel, Door, Event, String> {
        static boolean open() {
            var builder = org.squirrelframework.foundation.fsm.StateMachineBuilderFactory.create(
                    Squirrel.class, Door.class, Event.class, String.class);
            builder.externalTransition().from(Door.CLOSED).to(Door.OPEN).on(Event.PUSH);
            builder.externalTransition().from(Door.OPEN).to(Door.CLOSED).on(Event.PUSH);
            Squirrel door = builder.newStateMachine(Door.CLOSED);
            door.start();
            door.fire(Event.PUSH);
            return door.getCurrentState() == Door.OPEN;
        }
    }

    private static final class Spring {
        static boolean open() throws Exception {
            StateMachineBuilder.Builder<Door, Event> builder = StateMachineBuilder.builder();
            builder.configureStates().withStates().initial(Door.CLOSED).state(Door.OPEN);
            builder.configureTransitions()
                    .withExternal()
                    .source(Door.CLOSED)
                    .target(Door.OPEN)
                    .event(Event.PUSH);
            builder.configureTransitions()
                    .withExternal()
                    .source(Door.OPEN)
                    .target(Door.CLOSED)
                    .event(Event.PUSH);
            var door = builder.build();
            door.startReactively().block();
            door.sendEvent(Mono.just(MessageBuilder.withPayload(Event.PUSH).build()))
                    .blockLast();
            return door.getState().getId() == Door.OPEN;
        }
    }
}
