package dev.detent.sample.regions;

import dev.detent.Machine;
import dev.detent.MessageType;
import dev.detent.Outcome;
import dev.detent.Snapshot;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;

/** Plays messages and waits on a machine, and tells what each did. */
final class Playback<S extends Enum<S>> {
    private final Supplier<Machine<S>> maker;
    private final Function<String, MessageType<S, Object>> messages;
    private final List<String> switches = new ArrayList<>();
    private Machine<S> machine;

    Playback(Supplier<Machine<S>> maker, Function<String, MessageType<S, Object>> messages) {
        this.maker = maker;
        this.messages = messages;
        machine = maker.get().start();
        machine.addListener(this::note);
    }

    /** Takes a message's name, or a time such as {@code 5m}. Gives one line about it. */
    String play(String step) {
        switches.clear();
        if (!step.isEmpty() && Character.isDigit(step.charAt(0))) {
            restartAfter(time(step));
        } else {
            Outcome outcome = machine.tryFire(messages.apply(step.toUpperCase(Locale.ROOT)));
            if (outcome != Outcome.SWITCHED) {
                switches.add(outcome.name());
            }
        }
        return "%-7s %s".formatted(step, String.join(", ", switches)).strip();
    }

    Machine<S> machine() {
        return machine;
    }

    /** Each wait is an outage: only a snapshot survives it, and one long tick catches up. */
    private void restartAfter(Duration downtime) {
        Snapshot stored = machine.snapshot();
        machine = maker.get().restore(stored);
        machine.addListener(this::note);
        machine.update(downtime);
    }

    private void note(Machine<S> m, S from, S to) {
        switches.add(from + " -> " + to);
    }

    private static Duration time(String step) {
        try {
            return Duration.parse("PT" + step);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException(step + " is not a time such as 0.5s, 20m or 1h30m.", e);
        }
    }
}
