package dev.detent.benchmarks.frame;

import dev.detent.benchmarks.Tally;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jol.info.GraphLayout;

/** The bytes that one more machine takes, with a behaviour and a context but not counting them. */
public final class Footprint {
    private Footprint() {}

    /** By what the machine has been used for. */
    public static Map<String, Long> measure() {
        Consumer<AgentMachine> send = m -> m.send(AgentMessages.STEP);
        Consumer<AgentMachine> sendUrgent = m -> m.sendUrgent(AgentMessages.STEP);
        Consumer<AgentMachine> sendAfter = m -> m.sendAfter(Duration.ofMillis(1), AgentMessages.STEP);
        Map<String, Long> bytes = new LinkedHashMap<>();
        bytes.put("idle", after(m -> {}));
        bytes.put("one message a tick", after(send));
        bytes.put("a message and a delayed one", after(send.andThen(sendAfter)));
        bytes.put(
                "a message, an urgent one and a delayed one",
                after(send.andThen(sendUrgent).andThen(sendAfter)));
        bytes.put("two delayed messages at once", after(sendAfter.andThen(sendAfter)));
        return bytes;
    }

    private static long after(Consumer<AgentMachine> use) {
        Agent.Brain brain = new Agent.Brain();
        Tally tally = new Tally();
        AgentMachine first = new AgentMachine(brain, tally).start();
        AgentMachine second = new AgentMachine(brain, tally).start();
        use.accept(second);
        second.update(1);
        return GraphLayout.parseInstance(first, second).totalSize()
                - GraphLayout.parseInstance(first).totalSize();
    }
}
