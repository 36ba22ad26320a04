package dev.detent.processor.model;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One {@code @Transition}.
 *
 * @param index its place in declaration order
 * @param quote the annotation as a finding quotes it
 * @param sound false if it has a mistake, and so holds only what could be saved or guessed for the generated API
 */
public record Transition(
        int index,
        Site site,
        String quote,
        boolean fromAny,
        List<Ref<State>> sources,
        List<State> except,
        List<Ref<State>> targets,
        Trigger trigger,
        List<Ref<Message>> messages,
        @Nullable After after,
        @Nullable Condition when,
        @Nullable Condition guard,
        List<Ref<String>> actions,
        boolean sound) {

    /** What makes a transition run. */
    public enum Trigger {
        MANUAL,
        MESSAGE,
        AFTER,
        WHEN
    }

    /** A fixed time, or, without nanoseconds, the name of the method that gives one. */
    public record After(String text, OptionalLong nanos) {}

    /** A guard or a {@code when}. */
    public record Condition(String name, boolean negated) {
        public String text() {
            return negated ? "!" + name : name;
        }
    }

    public boolean isInternal() {
        return targets.isEmpty();
    }

    /** Whether it has neither a guard nor an action. */
    public boolean isBare() {
        return guard == null && actions.isEmpty();
    }

    @Override
    public String toString() {
        return quote;
    }
}
