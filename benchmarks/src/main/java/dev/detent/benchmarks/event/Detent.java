package dev.detent.benchmarks.event;

import dev.detent.Machine;
import dev.detent.MessageType;
import dev.detent.benchmarks.Force;
import dev.detent.benchmarks.Tally;
import java.util.function.Function;

/** Plays on generated machines. */
class Detent<S extends Enum<S>> extends Player {
    final Machine<S> machine;
    final MessageType<S, Object>[] messages;

    @SuppressWarnings("unchecked")
    Detent(Script script, Function<Tally, Machine<S>> maker, Function<String, MessageType<S, Object>> byName) {
        super(script);
        machine = maker.apply(tally).start();
        MessageType<S, Object>[] empty = (MessageType<S, Object>[]) new MessageType<?, ?>[script.events.length];
        messages = script.translate(empty, event -> byName.apply(event.name()));
    }

    static Player player(Variant variant, Script script, int number) {
        if (variant == Variant.GUARDED) {
            return new WithPayloads(script);
        }
        if (variant == Variant.NESTED) {
            return new Detent<>(script, tally -> new NestedMachine(new Nested.Brain(), tally), NestedMessages::byName);
        }
        return switch (number) {
            case 0 ->
                new Detent<>(script, tally -> new KnightMachine(new Knight.Brain(), tally), KnightMessages::byName);
            case 1 ->
                new Detent<>(script, tally -> new ArcherMachine(new Archer.Brain(), tally), ArcherMessages::byName);
            case 2 -> new Detent<>(script, tally -> new RogueMachine(new Rogue.Brain(), tally), RogueMessages::byName);
            default -> new Detent<>(script, tally -> new MageMachine(new Mage.Brain(), tally), MageMessages::byName);
        };
    }

    @Override
    public void play() {
        machine.fire(messages[advance()]);
    }

    private static final class WithPayloads extends Detent<Guarded> {
        private final Force[] forces;

        WithPayloads(Script script) {
            super(script, tally -> new GuardedMachine(new Guarded.Brain(), tally), GuardedMessages::byName);
            forces = script.forces;
        }

        @Override
        public void play() {
            int step = advance();
            machine.tryFire(messages[step], forces[step]);
        }
    }
}
