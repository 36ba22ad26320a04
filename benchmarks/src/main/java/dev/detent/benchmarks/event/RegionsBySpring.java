package dev.detent.benchmarks.event;

import dev.detent.benchmarks.event.Graph.Event;
import java.util.Arrays;
import java.util.List;
import org.springframework.messaging.Message;
import org.springframework.messaging.support.MessageBuilder;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.config.StateMachineBuilder;
import org.springframework.statemachine.config.configurers.StateConfigurer;
import reactor.core.publisher.Mono;

/** A {@link Gunner} as two regions at the top of a Spring machine. The messages are built beforehand. */
final class RegionsBySpring extends RegionsPlayer {
    private final StateMachine<Gunner, Event> machine;
    private final List<Mono<Message<Event>>> messages;

    RegionsBySpring(Script script) {
        super(script);
        StateMachineBuilder.Builder<Gunner, Event> builder = StateMachineBuilder.builder();
        try {
            declare(builder);
        } catch (Exception e) {
            throw new IllegalStateException("Spring Statemachine refused the regions.", e);
        }
        machine = builder.build();
        machine.startReactively().block();
        messages = Arrays.stream(script.events)
                .map(event -> Mono.just(MessageBuilder.withPayload(event).build()))
                .toList();
    }

    private void declare(StateMachineBuilder.Builder<Gunner, Event> builder) throws Exception {
        for (Gunner region : Gunner.childrenOf(Gunner.ALIVE)) {
            List<Gunner> leaves = Gunner.childrenOf(region);
            StateConfigurer<Gunner, Event> states =
                    builder.configureStates().withStates().region(region.name()).initial(leaves.get(0));
            for (Gunner leaf : leaves) {
                Runnable enter = enter(leaf);
                Runnable exit = exit(leaf);
                states.state(leaf, context -> enter.run(), context -> exit.run());
            }
        }
        for (Arrow arrow : arrows()) {
            builder.configureTransitions()
                    .withExternal()
                    .source(arrow.from())
                    .target(arrow.to())
                    .event(arrow.on());
        }
    }

    @Override
    public void play() {
        machine.sendEvent(messages.get(advance())).blockLast();
    }
}
