package dev.detent.processor;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes large machines. */
final class BigEnum {
    private BigEnum() {}

    /**
     * Ten message transitions leave each state, and there is a message for every five states. From state {@code s},
     * step {@code k} is on message {@code (s + k) % messages} and goes {@code k + 1} states on.
     */
    static Source ring(String name, int states, boolean guarded) {
        int messages = Math.max(10, states / 5);
        String transitions = lines(states * 10, i -> {
            int from = i / 10;
            int step = i % 10;
            return "@Transition(from = \"S%d\", to = \"S%d\", on = \"M%d\"%s)"
                    .formatted(
                            from,
                            (from + step + 1) % states,
                            (from + step) % messages,
                            guarded ? ", guard = \"g" + i + "\"" : "");
        });
        return Source.of("@StateMachine\n@MessageDef(name = %s)\n%s\npublic enum %s { %s }"
                .formatted(names("M", messages), transitions, name, constants(states, i -> "")));
    }

    static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    /** An array of strings, numbered from 0. */
    static String names(String prefix, int count) {
        return "{" + lines(count, i -> '"' + prefix + i + "\",") + "}";
    }

    static String constants(int count, IntFunction<String> annotations) {
        return lines(count, i -> annotations.apply(i) + " S" + i + ",");
    }
}
