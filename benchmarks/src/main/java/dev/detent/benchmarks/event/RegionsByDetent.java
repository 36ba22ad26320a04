package dev.detent.benchmarks.event;

import dev.detent.MessageType;

/** A {@link Gunner} on its generated machine. */
final class RegionsByDetent extends RegionsPlayer {
    private final GunnerMachine machine = new GunnerMachine(new Gunner.Brain(), regions).start();
    private final MessageType<Gunner, Object>[] messages;

    @SuppressWarnings("unchecked")
    RegionsByDetent(Script script) {
        super(script);
        MessageType<Gunner, Object>[] empty =
                (MessageType<Gunner, Object>[]) new MessageType<?, ?>[script.events.length];
        messages = script.translate(empty, event -> GunnerMessages.byName(event.name()));
    }

    @Override
    public void play() {
        machine.fire(messages[advance()]);
    }
}
