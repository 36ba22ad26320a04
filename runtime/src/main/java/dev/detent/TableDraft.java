package dev.detent;

import dev.detent.spi.TableBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Takes down what generated code declares. The processor has checked the graph, so this does not. */
@SuppressWarnings({"unchecked", "EnumOrdinal"}) // The arrays are only read, and ordinals are never stored.
final class TableDraft<S extends Enum<S>> implements TableBuilder<S> {
    final String name;
    final S[] states;
    final StateNode[] nodes;
    final MessageType<S, ?>[] messages;
    final List<Rule> rules = new ArrayList<>();
    StateNode initial;
    int flags;
    int capacity = 65_536;
    boolean updatesAfterSwitch = true;

    // What the current sentence is about.
    private StateNode state;
    private Rule rule = new Rule(Rule.TRANSITION, Rule.NO_STATES);

    TableDraft(String name, S[] states, List<MessageType<S, ?>> messages) {
        this.name = name;
        this.states = states;
        this.messages = (MessageType<S, ?>[]) messages.toArray(new MessageType<?, ?>[0]);
        nodes = new StateNode[states.length];
        for (int i = 0; i < states.length; i++) {
            nodes[i] = new StateNode(i, states[i].name());
        }
        initial = nodes[0];
        state = nodes[0];
    }

    @Override
    public TableBuilder<S> initial(S state) {
        initial = nodes[state.ordinal()];
        return this;
    }

    @Override
    public TableBuilder<S> tickOrder(TickOrder order) {
        flags |= order == TickOrder.UPDATE_THEN_DISPATCH ? 0 : Flags.DISPATCHES_FIRST;
        updatesAfterSwitch = order != TickOrder.DISPATCH_OR_UPDATE;
        return this;
    }

    @Override
    public TableBuilder<S> messagePolicy(MessagePolicy policy) {
        flags |= policy == MessagePolicy.DISCARD_ON_SWITCH ? Flags.DISCARDS : 0;
        return this;
    }

    @Override
    public TableBuilder<S> capacity(int capacity) {
        this.capacity = capacity;
        return this;
    }

    @Override
    public TableBuilder<S> state(S state) {
        this.state = nodes[state.ordinal()];
        return this;
    }

    @Override
    public TableBuilder<S> terminal() {
        state.terminal = true;
        return this;
    }

    @Override
    public TableBuilder<S> argument(Class<?> type) {
        state.argumentType = type;
        return this;
    }

    @Override
    public TableBuilder<S> parent(S parent) {
        state.parent = nodes[parent.ordinal()];
        return this;
    }

    @Override
    public TableBuilder<S> initialDescendant(S descendant) {
        state.initial = nodes[descendant.ordinal()];
        return this;
    }

    @Override
    public TableBuilder<S> history(History history) {
        state.history = history == History.NONE ? null : history;
        return this;
    }

    @Override
    public TableBuilder<S> handles(MessageType<S, ?> message, int handler) {
        begin(Rule.HANDLER, state);
        rule.callback = handler;
        return on(message);
    }

    @Override
    public TableBuilder<S> defers(MessageType<?, ?>... messages) {
        return begin(Rule.DEFERRAL, state).on(messages);
    }

    @Override
    public TableBuilder<S> from(S... sources) {
        return begin(Rule.TRANSITION, nodesOf(sources));
    }

    @Override
    public TableBuilder<S> fromAny() {
        return begin(Rule.TRANSITION);
    }

    @Override
    public TableBuilder<S> except(S... states) {
        rule.except = nodesOf(states);
        return this;
    }

    @Override
    public TableBuilder<S> to(S... targets) {
        rule.targets = nodesOf(targets);
        return this;
    }

    @Override
    public TableBuilder<S> on(MessageType<?, ?>... messages) {
        rule.trigger = Step.MESSAGE;
        rule.messages = messages;
        return this;
    }

    @Override
    public TableBuilder<S> after(String text, long nanos) {
        rule.nanos = nanos;
        return timed(Step.AFTER, text, Machine.NONE);
    }

    @Override
    public TableBuilder<S> afterCalling(String name, int delay) {
        return timed(Step.AFTER, name, delay);
    }

    @Override
    public TableBuilder<S> when(String text, int condition) {
        rule.whenNegated = text.startsWith("!");
        return timed(Step.WHEN, text, condition);
    }

    @Override
    public TableBuilder<S> guard(String text, int condition) {
        rule.guardText = text;
        rule.guard = condition;
        rule.guardNegated = text.startsWith("!");
        return this;
    }

    @Override
    public TableBuilder<S> payloadGuard(String text, int condition) {
        rule.guardTakesPayload = true;
        return guard(text, condition);
    }

    @Override
    public TableBuilder<S> action(String name, int action) {
        int last = rule.actions.length;
        rule.actions = Arrays.copyOf(rule.actions, last + 1);
        rule.actions[last] = action;
        rule.actionNames = Arrays.copyOf(rule.actionNames, last + 1);
        rule.actionNames[last] = name;
        return this;
    }

    @Override
    public TransitionTable<S> build() {
        for (int i = 0; i < messages.length; i++) {
            if (messages[i].table != null) {
                throw new IllegalStateException("Message " + messages[i] + " already belongs to a table.");
            }
            messages[i].index = (short) i;
            messages[i].routes = new Route[nodes.length];
            messages[i].bareLeaves = new short[nodes.length];
        }
        TransitionTable<S> table = new TransitionTable<>(this, new Routing(nodes, messages, rules));
        for (MessageType<S, ?> message : messages) {
            message.table = table;
        }
        return table;
    }

    private TableBuilder<S> begin(int kind, StateNode... sources) {
        rule = new Rule(kind, sources);
        rules.add(rule);
        return this;
    }

    private TableBuilder<S> timed(byte trigger, String text, int callback) {
        flags |= Flags.TIMED;
        rule.trigger = trigger;
        rule.text = text;
        rule.callback = callback;
        return this;
    }

    private StateNode[] nodesOf(S[] named) {
        StateNode[] found = new StateNode[named.length];
        for (int i = 0; i < named.length; i++) {
            found[i] = nodes[named[i].ordinal()];
        }
        return found;
    }
}
