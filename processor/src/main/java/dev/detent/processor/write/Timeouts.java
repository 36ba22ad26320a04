package dev.detent.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.detent.internal.graph.Choices;
import dev.detent.internal.graph.Graph;
import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Plan;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the compiler knows of when {@code after}s fall due: the times that are fixed. */
final class Timeouts {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private Timeouts() {}

    /** The statement that sets the afters which a state declares, if it has any. */
    static Optional<CodeBlock> set(Graph graph, Choices choices, String constant) {
        if (declaredBy(choices.state, choices).findAny().isEmpty()) {
            return Optional.empty();
        }
        // Among regions the runtime keeps a list of all that are set.
        boolean simplyWait = !graph.needsConfiguration()
                && declaredBy(choices.state, choices).allMatch(Timeouts::simplyWaits);
        return Optional.of(
                simplyWait
                        ? CodeBlock.of(
                                "setAfters(m, $L, $L)",
                                constant,
                                time(soonest(choices.state, choices).orElseThrow()))
                        : CodeBlock.of("setAfters(m, $L)", constant));
    }

    /** An expression for the first fixed deadline of a leaf and its ancestors, if there is one. */
    static Optional<CodeBlock> first(Choices leaf) {
        return IntStream.rangeClosed(0, leaf.state.depth())
                .mapToObj(leaf.state::at)
                .flatMap(state -> soonest(state, leaf).stream()
                        .mapToObj(delay -> state.isLeaf()
                                ? time(delay)
                                : CodeBlock.of(
                                        "inherited(m, /* $L */ $L, $L)", state.name, state.depth(), time(delay))))
                .reduce((outer, inner) -> CodeBlock.of("first($L,$W$L)", outer, inner));
    }

    private static OptionalLong soonest(Node state, Choices active) {
        return declaredBy(state, active)
                .filter(Timeouts::isFixed)
                .mapToLong(after -> after.rule.nanos())
                .min();
    }

    private static Stream<Plan> declaredBy(Node state, Choices active) {
        return Stream.of(active.afters).filter(after -> after.source == state);
    }

    /** Whether the runtime can set it with no look at the table. */
    static boolean simplyWaits(Plan after) {
        return isFixed(after) && after.rule.nanos() > 0;
    }

    private static boolean isFixed(Plan after) {
        return after.rule.call() == null;
    }

    private static CodeBlock time(long nanos) {
        return nanos % NANOS_PER_MILLI == 0
                ? CodeBlock.of("millis($L)", literal(nanos / NANOS_PER_MILLI))
                : CodeBlock.of("$L", literal(nanos));
    }

    private static String literal(long number) {
        return String.format(Locale.ROOT, "%,d", number).replace(',', '_') + (number > Integer.MAX_VALUE ? "L" : "");
    }
}
