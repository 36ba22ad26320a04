package dev.detent.benchmarks.start;

import dev.detent.benchmarks.event.Library;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Runs {@link FirstTransition} in a fresh JVM, with only that library's jars on the class path. */
public final class ColdStart {
    private ColdStart() {}

    /** The nanoseconds from the start of {@code main} to the end of the first transition. */
    public static long measure(Library library) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-cp", classPath(library), FirstTransition.class.getName(), library.name())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(library + " failed in a fresh JVM: " + output);
        }
        return Long.parseLong(output.substring(output.lastIndexOf('\n') + 1));
    }

    private static String classPath(Library library) {
        String jars = switch (library) {
            case SWITCH -> "";
            case DETENT -> "detent-runtime.*";
            case GDX_AI -> "gdx-.*";
            case STATELESS4J -> "(stateless4j|slf4j).*";
            case COLA -> "cola.*";
            case SQUIRREL -> "(squirrel|guava|failureaccess|commons-lang|mvel|slf4j).*";
            case SPRING -> "(spring|reactor|reactive|micrometer|slf4j).*";
        };
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).isDirectory()
                        || new File(entry).getName().matches(jars))
                .collect(Collectors.joining(File.pathSeparator));
    }
}
