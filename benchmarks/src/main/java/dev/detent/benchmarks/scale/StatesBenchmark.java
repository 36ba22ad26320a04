package dev.detent.benchmarks.scale;

import dev.detent.Machine;
import dev.detent.MessageType;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One random event in a machine of many states, each with ten transitions and its own exit and enter. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init")
public class StatesBenchmark {
    private static final int MESSAGES = 10;
    private static final int SCRIPT = 1 << 16;

    @Param({"10", "100", "1000"})
    public int states;

    private Path folder;
    private Runnable player;

    @Setup
    public void setUp() throws IOException, ReflectiveOperationException {
        folder = Files.createTempDirectory("detent-states");
        Path source = Files.writeString(folder.resolve("Big.java"), source());
        String path = System.getProperty("java.class.path");
        if (ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-cp",
                                path,
                                "-processor",
                                "dev.detent.processor.DetentProcessor",
                                "-d",
                                folder.toString(),
                                source.toString())
                != 0) {
            throw new IllegalStateException("The machine of " + states + " states did not compile.");
        }
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        player = player((Machine<?>) loader.loadClass("Big").getMethod("start").invoke(null));
    }

    @TearDown
    public void tearDown() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    @Benchmark
    public void event() {
        player.run();
    }

    @SuppressWarnings("unchecked")
    private static <S extends Enum<S>> Runnable player(Machine<S> machine) {
        List<MessageType<S, ?>> types = machine.table().messages();
        MessageType<S, Void>[] script = (MessageType<S, Void>[])
                new Random(1).ints(SCRIPT, 0, MESSAGES).mapToObj(types::get).toArray(MessageType<?, ?>[]::new);
        int[] position = {0};
        return () -> machine.fire(script[position[0]++ & (SCRIPT - 1)]);
    }

    private String source() {
        Random random = new Random(1);
        StringBuilder transitions = new StringBuilder();
        StringBuilder constants = new StringBuilder();
        StringBuilder callbacks = new StringBuilder();
        for (int message = 0; message < MESSAGES; message++) {
            transitions.append("@MessageDef(name = \"M%d\")%n".formatted(message));
        }
        for (int state = 0; state < states; state++) {
            for (int message = 0; message < MESSAGES; message++) {
                int target = message == 0 ? (state + 1) % states : random.nextInt(states);
                transitions.append(
                        "@Transition(from = \"S%d\", to = \"S%d\", on = \"M%d\")%n".formatted(state, target, message));
            }
            constants.append("S%d,".formatted(state));
            callbacks.append("public void enterS%d(BigMachine m) { m.context().enter(%d); }%n".formatted(state, state));
            callbacks.append("public void exitS%d(BigMachine m) { m.context().exit(%d); }%n".formatted(state, state));
        }
        return """
                import dev.detent.*;
                import dev.detent.benchmarks.Tally;

                @StateMachine(context = Tally.class)
                %s
                public enum Big {
                    %s;

                    public static Machine<Big> start() {
                        return new BigMachine(new BigBehavior() { %s }, new Tally()).start();
                    }
                }
                """.formatted(transitions, constants, callbacks);
    }
}
