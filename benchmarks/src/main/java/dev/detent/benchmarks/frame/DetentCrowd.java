package dev.detent.benchmarks.frame;

import dev.detent.Machine;
import dev.detent.MessageType;
import dev.detent.benchmarks.Tally;
import java.time.Duration;
import java.util.function.Function;

/** One generated machine for each agent, and one behaviour for all. */
final class DetentCrowd<S extends Enum<S>> extends Crowd {
    private static final Duration DELAY = Duration.ofMillis(DELAY_MILLIS);

    private final Machine<S>[] machines;
    private final Function<Machine<S>, Tally> context;
    private final MessageType<S, Object> step;
    private final MessageType<S, Object> leap;

    @SuppressWarnings("unchecked")
    private DetentCrowd(
            int size,
            boolean payloads,
            Function<Tally, Machine<S>> maker,
            Function<Machine<S>, Tally> context,
            Function<String, MessageType<S, Object>> byName) {
        super(size, payloads);
        this.context = context;
        step = byName.apply("STEP");
        leap = byName.apply("LEAP");
        machines = (Machine<S>[]) new Machine<?>[size];
        for (int i = 0; i < size; i++) {
            Tally tally = new Tally();
            machines[i] = maker.apply(tally).start();
            tally.clear();
        }
    }

    static Crowd of(int size, boolean payloads) {
        if (payloads) {
            Carrier.Brain brain = new Carrier.Brain();
            return new DetentCrowd<>(
                    size,
                    true,
                    tally -> new CarrierMachine(brain, tally),
                    m -> ((CarrierMachine) m).context(),
                    CarrierMessages::byName);
        }
        Agent.Brain brain = new Agent.Brain();
        return new DetentCrowd<>(
                size,
                false,
                tally -> new AgentMachine(brain, tally),
                m -> ((AgentMachine) m).context(),
                AgentMessages::byName);
    }

    @Override
    void send(int agent, boolean leaps) {
        machines[agent].send(leaps ? leap : step, payload);
    }

    @Override
    void sendDelayed(int agent) {
        machines[agent].sendAfter(DELAY, step, payload);
    }

    @Override
    void tick() {
        for (Machine<S> machine : machines) {
            machine.update(FRAME_SECONDS);
        }
    }

    @Override
    Tally tally(int agent) {
        return context.apply(machines[agent]);
    }
}
