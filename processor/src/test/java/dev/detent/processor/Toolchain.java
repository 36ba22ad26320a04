package dev.detent.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that the processor must agree with itself on. */
enum Toolchain {
    JAVAC("-Xlint:all,-options", "-Xmaxerrs", "100000", "-Xmaxwarns", "100000"),
    // The wildcard import that every test source gets is not always used.
    ECJ("-warn:-unusedImport");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> ownOptions;

    Toolchain(String... ownOptions) {
        this.ownOptions = List.of(ownOptions);
    }

    Build compile(Path directory, Source... sources) {
        return compile(directory, List.of(sources), List.of(), new DetentProcessor());
    }

    /** Compiles into a directory, with whatever an earlier build has left there on the class path. */
    Build compile(Path directory, List<Source> sources, List<String> moreOptions, Processor... processors) {
        JavaCompiler compiler = this == JAVAC ? ToolProvider.getSystemJavaCompiler() : new EclipseCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files =
                compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            Path classes = Files.createDirectories(directory.resolve("classes"));
            Path generated = Files.createDirectories(directory.resolve("generated"));
            List<File> inputs = new ArrayList<>();
            for (Source source : sources) {
                Path file = directory.resolve("src").resolve(source.path());
                Files.createDirectories(file.getParent());
                inputs.add(Files.writeString(file, source.text()).toFile());
            }
            List<String> options = new ArrayList<>(ownOptions);
            options.addAll(List.of("-d", classes.toString(), "-s", generated.toString(), "-encoding", "UTF-8"));
            options.addAll(moreOptions);
            if (!options.contains("-classpath")) {
                options.addAll(List.of("-classpath", jarOf(dev.detent.Machine.class) + File.pathSeparator + classes));
            }
            if (this == ECJ) {
                options.addAll(List.of("-source", "17", "-target", "17"));
            }
            StringWriter console = new StringWriter();
            JavaCompiler.CompilationTask task = compiler.getTask(
                    console, files, diagnostics, options, null, files.getJavaFileObjectsFromFiles(inputs));
            if (processors.length > 0) {
                task.setProcessors(List.of(processors));
            }
            boolean succeeded = task.call();
            List<Build.Report> reports = diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
                    .map(diagnostic -> Build.Report.of(diagnostic, directory))
                    // ecj remarks on every key that is not its own.
                    .filter(report -> !report.message().startsWith("Unsupported @SuppressWarnings(\"detent:"))
                    .distinct()
                    .toList();
            assertThat(succeeded || !reports.isEmpty())
                    .as("a reason for failing: %s", console)
                    .isTrue();
            return new Build(directory, succeeded, reports);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String jarOf(Class<?> type) {
        try {
            return Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
