package dev.detent.processor.model;

import java.util.List;

/** One {@code @Never}, all of whose states exist. */
public record Claim(Site site, String quote, List<State> from, List<State> to, List<State> without) {}
