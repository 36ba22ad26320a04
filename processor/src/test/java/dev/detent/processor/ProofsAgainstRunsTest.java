package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.Machine;
import dev.detent.MessageType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Claims of each two leaves of random machines that they are never together, and then runs the machines. The compiler must
 * refuse exactly the claims that a run breaks. A longer run: {@code -Dproofs.count=1000}.
 */
class ProofsAgainstRunsTest {
    private static final long COUNT = Long.getLong("proofs.count", 40);
    private static final int STEPS = 30_000;
    private static final int MOST_ROUNDS = 30;
    private static final Pattern CLAIM = Pattern.compile("@NeverTogether\\(.*?\\)");

    @Test
    void aClaimIsRefusedExactlyIfSomeRunBreaksIt(@TempDir Path directory) throws Exception {
        Map<String, RandomRegions> machines = new LinkedHashMap<>();
        LongStream.range(0, COUNT).forEach(seed -> machines.put("seed" + seed, new RandomRegions(seed)));
        Source[] claiming = machines.entrySet().stream()
                .map(entry ->
                        Source.in(entry.getKey(), entry.getValue().source(String.join("\n", claims(entry.getValue())))))
                .toArray(Source[]::new);
        Build judged = Toolchain.JAVAC.compile(directory.resolve("judged"), claiming);
        machines.keySet()
                .removeIf(name -> judged.reportsIn(name).stream()
                        .anyMatch(
                                report -> report.isError() && !report.message().startsWith("[detent:never]")));
        // What was generated is the same without the claims.
        List<Source> runnable = Stream.concat(Stream.of(claiming), judged.generatedAsSources().stream())
                .filter(source -> machines.containsKey(source.path().split("/", -1)[0]))
                .toList();
        Build built = Toolchain.JAVAC.compile(directory.resolve("built"), runnable, List.of("-proc:none"));

        assertThat(machines).hasSizeGreaterThan((int) COUNT / 3);
        int proven = 0;
        try (URLClassLoader loader = built.loader()) {
            for (String name : machines.keySet()) {
                List<String> claims = claims(machines.get(name));
                Set<String> broken = new Run(loader, name).pairsSeenTogether(refused(judged, name));
                broken.retainAll(claims);
                assertThat(refused(judged, name))
                        .as("%s%n%s", name, machines.get(name).source(""))
                        .isEqualTo(broken);
                proven += claims.size() - broken.size();
            }
        }
        assertThat(proven).isGreaterThan(machines.size());
    }

    private static List<String> claims(RandomRegions machine) {
        return machine.leaves.stream()
                .flatMap(one -> machine.leaves.stream()
                        .filter(other -> one < other && machine.areInSiblingRegions(one, other))
                        .map(other -> claim("S" + one, "S" + other)))
                .toList();
    }

    private static String claim(Object one, Object other) {
        return "@NeverTogether({\"%s\", \"%s\"})".formatted(one, other);
    }

    private static Set<String> refused(Build build, String name) {
        return new TreeSet<>(build.reportsIn(name).stream()
                .flatMap(report -> CLAIM.matcher(report.message()).results().map(MatchResult::group))
                .toList());
    }

    /** Drives a machine with callbacks that answer at random, and now and then throw. */
    private static final class Run {
        private final Random dice = new Random(1);
        private final Set<Set<?>> combinations = new HashSet<>();
        private final Machine<?> machine;
        private final List<?> messages;

        Run(ClassLoader loader, String name) throws ReflectiveOperationException {
            Class<?> behavior = loader.loadClass(name + ".SubjectBehavior");
            Constructor<?> constructor =
                    loader.loadClass(name + ".SubjectMachine").getConstructor(behavior);
            constructor.setAccessible(true);
            machine = (Machine<?>) constructor.newInstance(Proxy.newProxyInstance(
                    loader, new Class<?>[] {behavior}, (proxy, method, arguments) -> answer(method)));
            Method values = loader.loadClass(name + ".SubjectMessages").getMethod("values");
            values.setAccessible(true);
            messages = (List<?>) values.invoke(null);
        }

        /** Some pairs take a rare sequence, so it goes on for a while if one that is expected has not been seen. */
        Set<String> pairsSeenTogether(Set<String> expected) {
            Set<String> pairs = oneMoreRound();
            for (int round = 1; round < MOST_ROUNDS && !pairs.containsAll(expected); round++) {
                pairs = oneMoreRound();
            }
            return pairs;
        }

        private Set<String> oneMoreRound() {
            for (int i = 0; i < STEPS; i++) {
                try {
                    drive(machine);
                } catch (ArithmeticException thrownByACallback) {
                    // The machine stays usable.
                }
            }
            Set<String> pairs = new TreeSet<>();
            combinations.forEach(active ->
                    active.forEach(one -> active.forEach(other -> pairs.add(claim(one, other)))));
            return pairs;
        }

        @SuppressWarnings("unchecked") // They are this machine's messages.
        private <S extends Enum<S>> void drive(Machine<S> m) {
            int choice = m.isRunning() ? dice.nextInt(40) : -1;
            switch (choice) {
                case -1 -> m.start();
                case 0 -> m.stop();
                case 1 -> m.reset();
                default -> {
                    if (choice < 16) {
                        m.update(1f);
                    } else {
                        m.tryFire((MessageType<S, Void>) messages.get(dice.nextInt(messages.size())));
                    }
                }
            }
        }

        private Object answer(Method callback) throws ReflectiveOperationException {
            if (callback.getName().startsWith("enter")) {
                combinations.add(Set.copyOf(machine.activeStates()));
            }
            if (dice.nextInt(30) == 0) {
                throw new ArithmeticException();
            }
            Class<?> result = callback.getReturnType();
            if (result.isPrimitive()) {
                return result == boolean.class ? dice.nextBoolean() : null;
            }
            List<Method> moves = new ArrayList<>(List.of(result.getDeclaredMethods()));
            moves.removeIf(move -> !Modifier.isPublic(move.getModifiers()));
            moves.sort(Comparator.comparing(Method::getName));
            return moves.get(dice.nextInt(moves.size())).invoke(null);
        }
    }
}
