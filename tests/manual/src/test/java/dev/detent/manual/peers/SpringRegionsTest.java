package dev.detent.manual.peers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import org.junit.jupiter.api.Test;
import org.springframework.messaging.support.MessageBuilder;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.config.StateMachineBuilder;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;
import reactor.core.publisher.Mono;

class SpringRegionsTest {
    @Test
    void aForkEntersBothRegionsAndAJoinWaitsForBoth() throws Exception {
        StateMachineBuilder.Builder<String, String> builder = StateMachineBuilder.builder();
        StateMachineStateConfigurer<String, String> states = builder.configureStates();
        states.withStates()
                .initial("IDLE")
                .fork("FORK")
                .state("BOTH")
                .join("JOIN")
                .state("OVER");
        states.withStates().parent("BOTH").initial("A1").state("A2");
        states.withStates().parent("BOTH").initial("B1").state("B2");
        StateMachineTransitionConfigurer<String, String> graph = builder.configureTransitions();
        graph.withExternal().source("IDLE").target("FORK").event("GO");
        graph.withFork().source("FORK").target("A1").target("B1");
        graph.withExternal().source("A1").target("A2").event("A");
        graph.withExternal().source("B1").target("B2").event("B");
        graph.withJoin().source("A2").source("B2").target("JOIN");
        graph.withExternal().source("JOIN").target("OVER");
        StateMachine<String, String> machine = builder.build();
        machine.startReactively().block();

        assertThat(idsAfter(machine, "GO")).containsExactlyInAnyOrder("BOTH", "A1", "B1");
        assertThat(idsAfter(machine, "A")).containsExactlyInAnyOrder("BOTH", "A2", "B1");
        assertThat(idsAfter(machine, "B")).containsExactly("OVER");
    }

    private static Collection<String> idsAfter(StateMachine<String, String> machine, String event) {
        machine.sendEvent(Mono.just(MessageBuilder.withPayload(event).build())).blockLast();
        return machine.getState().getIds();
    }
}
