package dev.detent.conformance.later.regions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.Edge;
import dev.detent.TransitionTable;
import dev.detent.Trigger;
import org.junit.jupiter.api.Test;

class RegionsTableTest {
    private static final TransitionTable<Order> TABLE = OrderTransitions.TABLE;

    @Test
    void itKnowsParallelAndNestedTerminalStates() {
        assertThat(TABLE.states()).filteredOn(TABLE::isParallel).containsExactly(Order.OPEN);
        assertThat(TABLE.states())
                .filteredOn(TABLE::isTerminal)
                .containsExactly(Order.PAID, Order.SHIPPED, Order.CLOSED, Order.CANCELLED);
        assertThat(TABLE.initial(Order.OPEN)).isNull();
        assertThat(TABLE.initial(Order.DELIVERY)).isEqualTo(Order.PICKING);
    }

    @Test
    void aStateInARegionInheritsFromTheParallelStateButNotFromItsSiblings() {
        assertThat(TABLE.targets(Order.UNPAID)).containsExactly(Order.PAID, Order.CLOSED, Order.CANCELLED);
        assertThat(TABLE.messages(Order.UNPAID)).containsExactly(OrderMessages.PAY, OrderMessages.CANCEL);
    }

    @Test
    void edgesSayTheirConditionsAndAutomaticTriggers() {
        assertThat(TABLE.edges())
                .map(Edge::toString)
                .contains("PACKED -> SHIPPED on SHIP [in PAID] [mayShip]", "OPEN -> CLOSED when done");
        assertThat(TABLE.edges()).flatMap(Edge::in).containsExactly("PAID", "!PAID");
        assertThat(TABLE.edges()).filteredOn(Edge::isOnDone).map(Edge::trigger).containsExactly(Trigger.WHEN);
        assertThat(RelayTransitions.TABLE.edges())
                .filteredOn(Edge::isAlways)
                .hasSize(4)
                .allMatch(edge -> edge.triggerName() == null);
    }

    @Test
    void anEdgeListsItsForks() {
        assertThat(StageTransitions.TABLE.edges())
                .filteredOn(edge -> !edge.fork().isEmpty())
                .map(edge -> edge.fork() + " of " + edge)
                .containsExactly("[A2] of OFF -> C1 + A2 on FORK");
    }
}
