package dev.detent;

import java.util.StringJoiner;

/** Machines and transitions in words. */
final class Texts {
    private Texts() {}

    static <S extends Enum<S>> String describe(Machine<S> m) {
        StringJoiner states = new StringJoiner(" > ");
        for (StateNode state : m.leaf().path) {
            states.add(state.name);
        }
        StringJoiner text = new StringJoiner(", ", m.table().name() + "[", "]").add(states.toString());
        if (!m.has(Flags.RUNNING)) {
            text.add("not running");
        }
        Backlog<S> backlog = m.backlog == null ? new Backlog<>() : m.backlog;
        Extras<S> extras = backlog.extras == null ? new Extras<>() : backlog.extras;
        count(text, Letter.list(backlog.urgent).size(), "urgent");
        count(text, Letter.list(backlog.normal).size() + (m.firstMessage == Machine.NONE ? 0 : 1), "queued");
        count(text, backlog.heap != null ? backlog.heap.size() : m.has(Flags.DELAYED) ? 1 : 0, "delayed");
        count(text, extras.deferredCount, "deferred");
        count(text, Letter.list(backlog.requests).size(), "requested");
        count(text, extras.mailbox == null ? 0 : extras.mailbox.posts().size(), "posted");
        return text.toString();
    }

    static String describe(String source, Route route) {
        Rule rule = route.rule;
        return source
                + (route.target == null ? "" : " -> " + route.target)
                + trigger(route)
                + (rule.guardText == null ? "" : " [" + rule.guardText + "]")
                + (rule.actionNames.length == 0 ? "" : " / " + String.join(", ", rule.actionNames));
    }

    /** The trigger with a space before it, or nothing for a manual transition. */
    static String trigger(Route route) {
        byte trigger = route.rule.trigger;
        if (trigger == Step.MANUAL) {
            return "";
        }
        return (trigger == Step.MESSAGE ? " on " : trigger == Step.AFTER ? " after " : " when ") + route.triggerName();
    }

    private static void count(StringJoiner text, int count, String what) {
        if (count > 0) {
            text.add(count + " " + what);
        }
    }
}
