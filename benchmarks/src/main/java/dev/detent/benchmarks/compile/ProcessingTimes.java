package dev.detent.benchmarks.compile;

import dev.detent.benchmarks.FreshJvm;
import dev.detent.processor.DetentProcessor;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Measures the figures of {@code docs/errors.md}, with whichever processor and runtime are on the class path. */
public final class ProcessingTimes {
    private static final int RUNS = 5;

    private ProcessingTimes() {}

    /** Takes a regular expression that an input's title must contain, and a folder to compile in. */
    public static void main(String[] args) throws IOException {
        Pattern only = Pattern.compile(args[0]);
        Map<String, List<String>> inputs = new LinkedHashMap<>();
        inputs.put("100 states", List.of(ring(100)));
        inputs.put("1,000 states", List.of(ring(1_000)));
        inputs.put(
                "200 small machines",
                IntStream.range(0, 200).mapToObj(ProcessingTimes::small).toList());
        inputs.put("a claim over 6 regions", List.of(regions(6, false)));
        inputs.put("a claim over 6 regions that share guarded messages", List.of(regions(6, true)));
        for (Map.Entry<String, List<String>> input : inputs.entrySet()) {
            if (only.matcher(input.getKey()).find()) {
                print(input.getKey(), input.getValue(), Path.of(args[1]));
            }
        }
    }

    /** Ten transitions leave each state, and there is a message for every five states. */
    private static String ring(int states) {
        int messages = states / 5;
        String transitions = lines(states * 10, i -> {
            int from = i / 10;
            int step = i % 10;
            return "@Transition(from = \"S%d\", to = \"S%d\", on = \"M%d\")"
                    .formatted(from, (from + step + 1) % states, (from + step) % messages);
        });
        return "@StateMachine @MessageDef(name = {%s}) %s enum Big { %s }"
                .formatted(lines(messages, i -> "\"M" + i + "\","), transitions, lines(states, i -> "S" + i + ","));
    }

    /**
     * Rings of eight states, which can be in any combination, and two ways out of them. The claim is true only because of an {@code in}, so its proof
     * visits them all. With a shared message and guards, one step can switch any set of regions.
     */
    private static String regions(int count, boolean shared) {
        String transitions = lines(count * 8, i -> {
            String trigger = shared ? "\"M0\", guard = \"may\"" : "\"M" + i / 8 + '"';
            return "@Transition(from = \"S%d\", to = \"S%d\", on = %s)".formatted(i, i / 8 * 8 + (i + 1) % 8, trigger);
        });
        return """
                @StateMachine @MessageDef(name = {%s}) %s
                @Transition(from = "S7", to = "PARKED", in = "S8")
                @Transition(from = "S8", to = "HELD", in = "PARKED")
                @NeverTogether({"S0", "HELD"})
                enum Big { @StateDef(parallel = true) ALL, %s %s
                    @StateDef(parent = "R0", terminal = true) PARKED, @StateDef(parent = "R1", terminal = true) HELD }
                """.formatted(
                        lines(shared ? 1 : count, i -> "\"M" + i + "\","),
                        transitions,
                        lines(count, i -> "@StateDef(parent = \"ALL\") R" + i + ","),
                        lines(count * 8, i -> "@StateDef(parent = \"R" + i / 8 + "\") S" + i + ","));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    private static String small(int number) {
        return """
                @StateMachine
                @MessageDef(name = "HIT", payload = Integer.class)
                @Transition(from = "IDLE", to = "PATROL", after = "2s")
                @Transition(from = {"IDLE", "PATROL"}, to = "CHASE", when = "seesPlayer")
                @Transition(from = "CHASE", to = {"ATTACK", "IDLE"})
                @Transition(from = "ATTACK", to = "CHASE")
                @Transition(from = "*", to = "DEAD", on = "HIT", guard = "isLethal")
                enum Small%d { IDLE, PATROL, CHASE, ATTACK, @StateDef(terminal = true) DEAD }
                """.formatted(number);
    }

    private static void print(String title, List<String> sources, Path folder) throws IOException {
        long[] inProcessor = new long[RUNS];
        long[] inAll = new long[RUNS];
        for (int run = 0; run < RUNS; run++) {
            Path directory = Files.createTempDirectory(folder, "compilation");
            List<Path> files = write(sources, directory);
            long[] spent = new long[1];
            Processor real = new DetentProcessor();
            Processor timed = (Processor) Proxy.newProxyInstance(
                    ProcessingTimes.class.getClassLoader(),
                    new Class<?>[] {Processor.class},
                    (self, method, arguments) -> {
                        long start = cpuMillis();
                        Object result = method.invoke(real, arguments);
                        spent[0] += cpuMillis() - start;
                        return result;
                    });
            long start = cpuMillis();
            compile(files, directory, timed);
            inAll[run] = cpuMillis() - start;
            inProcessor[run] = spent[0];
        }
        Arrays.sort(inProcessor);
        Arrays.sort(inAll);
        System.out.printf(
                Locale.ROOT,
                "%s: processor %,d ms, whole compilation %,d ms%n",
                title,
                inProcessor[RUNS / 2],
                inAll[RUNS / 2]);
    }

    private static List<Path> write(List<String> sources, Path directory) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String source : sources) {
            Path file = directory.resolve("Input" + files.size() + ".java");
            files.add(Files.writeString(file, "package app; import dev.detent.*;\n" + source));
        }
        return files;
    }

    private static void compile(List<Path> files, Path directory, Processor processor) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, null)) {
            List<String> options = List.of("-cp", FreshJvm.runtime(), "-d", directory.toString());
            JavaCompiler.CompilationTask task =
                    javac.getTask(null, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files));
            task.setProcessors(List.of(processor));
            if (!task.call()) {
                throw new IllegalStateException("The sources in " + directory + " did not compile.");
            }
        }
    }

    private static long cpuMillis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }
}
