package dev.detent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Works out once, for each state, which routes a step tries and in which order. */
final class Routing {
    final List<Route> declared = new ArrayList<>();
    int levels;
    int afterSlots;

    private final StateNode[] nodes;
    private final MessageType<?, ?>[] messages;
    private final List<Route> fromAny = new ArrayList<>();
    /** For each state, the routes that it declares itself: transitions, then handlers, then deferrals. */
    private final List<List<Route>> own = new ArrayList<>();

    Routing(StateNode[] nodes, MessageType<?, ?>[] messages, List<Rule> rules) {
        this.nodes = nodes;
        this.messages = messages;
        for (StateNode node : nodes) {
            own.add(new ArrayList<>());
            if (node.parent != null) {
                node.parent.children.add(node);
            }
        }
        for (StateNode node : nodes) {
            if (node.parent == null) {
                place(node);
            }
        }
        for (int kind = Rule.TRANSITION; kind <= Rule.DEFERRAL; kind++) {
            for (Rule rule : rules) {
                if (rule.kind == kind) {
                    expand(rule);
                }
            }
        }
        Route[] nothing = new Route[messages.length + nodes.length];
        for (StateNode node : nodes) {
            if (node.parent == null) {
                link(node, nothing, Route.NONE, Route.NONE);
            }
        }
    }

    private void place(StateNode node) {
        levels = Math.max(levels, node.depth + 1);
        for (StateNode child : node.children) {
            if (node.initial == null) {
                node.initial = child;
            }
            child.depth = node.depth + 1;
            child.path = Arrays.copyOf(node.path, child.depth + 1);
            child.path[child.depth] = child;
            place(child);
        }
    }

    private void expand(Rule rule) {
        for (int s = 0; s < Math.max(1, rule.sources.length); s++) {
            StateNode source = rule.sources.length == 0 ? null : rule.sources[s];
            for (int t = 0; t < Math.max(1, rule.targets.length); t++) {
                StateNode target = rule.targets.length == 0 ? null : rule.targets[t];
                if (rule.messages == null) {
                    declare(new Route(rule, source, target, null, declared.size()));
                } else {
                    for (MessageType<?, ?> message : rule.messages) {
                        declare(new Route(rule, source, target, message, declared.size()));
                    }
                }
            }
        }
    }

    private void declare(Route route) {
        (route.source == null ? fromAny : own.get(route.source.ordinal)).add(route);
        if (route.rule.kind == Rule.TRANSITION) {
            declared.add(route);
        }
        if (route.rule.trigger == Step.MANUAL && route.target != null) {
            route.target.isManualTarget = true;
        }
    }

    /**
     * Links a state and its descendants.
     *
     * @param inherited the ancestors' chains: one for each message, and then one for each manual target
     */
    private void link(StateNode node, Route[] inherited, Route[] inheritedAfters, Route[] inheritedPolls) {
        List<Route> anyRoutes = new ArrayList<>();
        for (Route route : fromAny) {
            if (route.covers(node)) {
                anyRoutes.add(route);
            }
        }
        List<Route> ownRoutes = own.get(node.ordinal);
        Route[] chains = prepend(ownRoutes, node, inherited);
        install(node, prepend(anyRoutes, node, chains));

        List<Route> afters = new ArrayList<>(Arrays.asList(inheritedAfters));
        List<Route> polls = new ArrayList<>();
        if (node.isLeaf()) {
            addTimed(anyRoutes, node, afters, polls);
        }
        polls.addAll(Arrays.asList(inheritedPolls));
        addTimed(ownRoutes, node, afters, polls);
        node.firstSlot = inheritedAfters.length;
        node.afters = afters.toArray(Route.NONE);
        node.polls = polls.toArray(Route.NONE);
        node.hasWhen = polls.size() > afters.size();
        afterSlots = Math.max(afterSlots, afters.size());

        for (StateNode child : node.children) {
            link(child, chains, node.afters, node.polls);
        }
    }

    private Route[] prepend(List<Route> routes, StateNode from, Route[] tails) {
        Route[] chains = tails.clone();
        for (int i = routes.size() - 1; i >= 0; i--) {
            Route route = routes.get(i);
            if (route.message != null) {
                chains[route.message.index] = new Route(route, from, chains[route.message.index]);
            } else if (route.rule.trigger == Step.MANUAL && route.target != null) {
                int column = messages.length + route.target.ordinal;
                chains[column] = new Route(route, from, chains[column]);
            }
        }
        return chains;
    }

    private void install(StateNode node, Route[] chains) {
        for (MessageType<?, ?> message : messages) {
            Route first = chains[message.index];
            message.routes[node.ordinal] = first;
            message.bareLeaves[node.ordinal] = first != null && first.bare ? first.leaf : Machine.NONE;
        }
        int end = messages.length + nodes.length;
        while (end > messages.length && chains[end - 1] == null) {
            end--;
        }
        node.manual = new Route[end - messages.length];
        System.arraycopy(chains, messages.length, node.manual, 0, node.manual.length);
    }

    private static void addTimed(List<Route> routes, StateNode from, List<Route> afters, List<Route> polls) {
        for (Route declaredRoute : routes) {
            byte trigger = declaredRoute.rule.trigger;
            if (trigger == Step.AFTER || trigger == Step.WHEN) {
                Route route = new Route(declaredRoute, from, null);
                polls.add(route);
                if (trigger == Step.AFTER) {
                    route.slot = afters.size();
                    afters.add(route);
                }
            }
        }
    }
}
