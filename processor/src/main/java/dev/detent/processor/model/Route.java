package dev.detent.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * A transition from one of its sources to one of its targets.
 *
 * @param source the state that declares it; for {@code "*"}, one leaf that it covers
 * @param target null if it is internal
 */
public record Route(
        Transition transition, State source, @Nullable Ref<State> target) {}
