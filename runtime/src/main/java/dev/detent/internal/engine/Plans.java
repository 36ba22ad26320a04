package dev.detent.internal.engine;

import dev.detent.Machine;
import dev.detent.MessageType;
import dev.detent.Move;
import dev.detent.Outcome;
import dev.detent.internal.Nullable;
import dev.detent.spi.Callbacks;
import java.util.List;
import java.util.Objects;

/**
 * The transitions of one type of machine, ready to run: as generated code, or by the {@link Interpreter}. Both are written
 * in the words of {@link Switch}. An exception that comes out of a plan is a guard's, an action's or a handler's, so nothing
 * has changed. What generated code does not override is left to the interpreter, which overrides it all.
 *
 * @param <S> the enum of states
 */
public abstract class Plans<S extends Enum<S>> {
    final String name;
    final S[] states;
    final MessageCore<S>[] messages;
    /** See {@link MessageCore#number}. */
    final Object family;

    final int initialLeaf;
    /** The most states that are active at once. */
    final int levels;

    // Loaded on first use, which a machine that only fires never makes. Both are immutable, so threads may race.
    private @Nullable Callbacks<S> callbacks;
    private @Nullable Definition<S> definition;

    /** Serves the machines with these states and messages. */
    protected Plans(String name, S[] states, List<MessageType<S, ?>> messages, int initialLeaf, int levels) {
        this.name = name;
        this.states = states;
        this.messages = MessageCore.number(name, messages);
        this.family = messages;
        this.initialLeaf = initialLeaf;
        this.levels = levels;
        // A class whose first use overflows the stack is broken for good, and the end of a deep step might be that use.
        Objects.requireNonNull(Outcome.SWITCHED);
    }

    /** Gives a new machine what it needs to run these plans, beyond its own fields. */
    protected void equip(Machine<S> machine) {}

    /** Has the interpreter do that, for generated code that works on the same parts. */
    protected final void equipAsInterpreted(Machine<S> machine) {
        interpreted().equip(machine);
    }

    /** Enters the initial state. */
    protected void start(Machine<S> machine) {
        interpreted().start(machine);
    }

    /** Offers the message with this id to the candidates of the current leaf, which is {@code state}. */
    protected Outcome offer(Machine<S> machine, int state, int message, @Nullable Object payload) {
        return interpreted().offer(machine, state, message, payload);
    }

    /** Tries the current leaf's manual transitions to a state. */
    protected Outcome switchTo(Machine<S> machine, int state, int target, @Nullable Object argument) {
        return interpreted().switchTo(machine, state, target, argument);
    }

    /** When the first of the current leaf's {@code after}s is due, counted from its entry, while all are simply waiting. */
    protected long firstTimeout(Machine<S> machine, int state) {
        return Afters.earliest(machine);
    }

    /** Tries one of the current leaf's {@code after}s, which is due, and tells whether it was taken. */
    protected boolean timeOut(Machine<S> machine, int state, int after) {
        return interpreted().timeOut(machine, state, after);
    }

    /** Asks one of the current leaf's {@code when}s, and tells whether its transition was taken. */
    protected boolean poll(Machine<S> machine, int state, int when) {
        return interpreted().poll(machine, state, when);
    }

    /**
     * Runs the update callbacks of the current leaf's ancestors and its own, outermost first, for as long as the update
     * {@linkplain Updates#goesOn goes on}. Returns the last move.
     */
    protected Move<S> update(Machine<S> machine, int state, float dt) {
        return interpreted().update(machine, state, dt);
    }

    /** The same callbacks by number, with their table. */
    protected abstract Callbacks<S> loadCallbacks();

    /** These plans in the hands of the interpreter. */
    protected abstract Plans<S> interpreted();

    /** These plans as generated code, if there is any that may be used. */
    protected abstract Plans<S> fastest();

    final int ordinalOf(S state) {
        return ordinalAmong(states, state, name);
    }

    /** Refuses another enum's constant, which a raw type can bring here. */
    @SuppressWarnings("EnumOrdinal") // The table is rebuilt from the enum in each run, so no ordinal is ever stored.
    static <S extends Enum<S>> int ordinalAmong(S[] states, S state, String machineName) {
        int ordinal = state.ordinal();
        if (ordinal >= states.length || states[ordinal] != state) {
            throw Misfit.foreignState(machineName, state);
        }
        return ordinal;
    }

    final Callbacks<S> callbacks() {
        Callbacks<S> loaded = callbacks;
        if (loaded == null) {
            loaded = loadCallbacks();
            callbacks = loaded;
        }
        return loaded;
    }

    final Definition<S> definition() {
        Definition<S> loaded = definition;
        if (loaded == null) {
            loaded = TableCore.definitionOf(callbacks());
            definition = loaded;
        }
        return loaded;
    }
}
