package dev.detent.conformance.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles many charts in one run of javac and the real processor, in memory. */
final class BatchCompiler {
    /** The compatibility tests name the release's runtime, to make the very classes that its users have shipped. */
    private static final String CLASS_PATH =
            System.getProperty("detent.release.runtime", System.getProperty("java.class.path"));

    private static final List<String> OPTIONS =
            List.of("-Adetent.diagrams=none", "-Xmaxerrs", "1000000", "-classpath", CLASS_PATH);

    /** The classes of some enums, and the errors that the processor reported in each. */
    record Overruled(ClassLoader loader, Map<Chart, List<Report>> errors) {}

    /** @param line counted from 1 */
    record Report(int line, String message) {}

    private BatchCompiler() {}

    static ClassLoader compile(List<Chart> charts) {
        return compile(
                charts.stream()
                        .map(chart -> source(chart, EnumSource.of(chart)))
                        .toList(),
                List.of());
    }

    /** The processor writes the types of an enum that it refuses too. They are compiled without it, so that they can run. */
    static Overruled compileDespiteErrors(Map<Chart, String> enums) {
        Map<MemoryFile, Chart> charts = new LinkedHashMap<>();
        enums.forEach((chart, text) -> charts.put(source(chart, text), chart));
        List<MemoryFile> sources = new ArrayList<>(charts.keySet());
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        sources.addAll(javac(sources, List.of("-proc:only"), diagnostics).generated);

        Map<Chart, List<Report>> errors = new HashMap<>();
        enums.keySet().forEach(chart -> errors.put(chart, new ArrayList<>()));
        errorsIn(diagnostics)
                .forEach(error -> errors.get(charts.get(error.getSource()))
                        .add(new Report((int) error.getLineNumber(), error.getMessage(Locale.ROOT))));
        return new Overruled(compile(sources, List.of("-proc:none")), errors);
    }

    private static ClassLoader compile(List<MemoryFile> sources, List<String> options) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        MemoryFiles files = javac(sources, options, diagnostics);
        errorsIn(diagnostics).findFirst().ifPresent(error -> {
            throw refusal(error);
        });
        return files.loader();
    }

    private static MemoryFiles javac(
            List<MemoryFile> sources, List<String> moreOptions, DiagnosticCollector<JavaFileObject> diagnostics) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        List<String> options =
                Stream.concat(OPTIONS.stream(), moreOptions.stream()).toList();
        try (MemoryFiles files = new MemoryFiles(javac.getStandardFileManager(null, null, UTF_8))) {
            JavaCompiler.CompilationTask task = javac.getTask(null, files, diagnostics, options, null, sources);
            task.setProcessors(ServiceLoader.load(Processor.class).stream()
                    .filter(provider -> provider.type().getName().startsWith("dev.detent."))
                    .map(ServiceLoader.Provider::get)
                    .toList());
            if (!task.call() && errorsIn(diagnostics).findAny().isEmpty()) {
                throw new AssertionError("javac failed without an error");
            }
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static MemoryFile source(Chart chart, String text) {
        MemoryFile file = new MemoryFile(
                chart.header().packageName() + "/" + chart.header().name() + ".java", JavaFileObject.Kind.SOURCE);
        file.bytes.writeBytes(text.getBytes(UTF_8));
        return file;
    }

    private static Stream<Diagnostic<? extends JavaFileObject>> errorsIn(
            DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR);
    }

    private static AssertionError refusal(Diagnostic<? extends JavaFileObject> error) {
        String source = error.getSource() instanceof MemoryFile file ? file.getCharContent(true) : "";
        return new AssertionError("A valid machine did not compile (its name holds its seed), line "
                + error.getLineNumber() + ": " + error.getMessage(Locale.ROOT) + "\n" + source);
    }

    private static final class MemoryFile extends SimpleJavaFileObject {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        MemoryFile(String path, Kind kind) {
            super(URI.create("memory:/" + path), kind);
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return bytes.toString(UTF_8);
        }
    }

    private static final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, MemoryFile> classes = new HashMap<>();
        private final List<MemoryFile> generated = new ArrayList<>();

        MemoryFiles(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            MemoryFile file = new MemoryFile(className.replace('.', '/') + kind.extension, kind);
            if (kind == JavaFileObject.Kind.CLASS) {
                classes.put(className, file);
            } else {
                generated.add(file);
            }
            return file;
        }

        @Override
        public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
            return new MemoryFile(packageName + "/" + name, JavaFileObject.Kind.OTHER);
        }

        @Override
        public boolean isSameFile(FileObject a, FileObject b) {
            return a.equals(b);
        }

        ClassLoader loader() {
            return new ClassLoader(BatchCompiler.class.getClassLoader()) {
                @Override
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    if (!classes.containsKey(name)) {
                        throw new ClassNotFoundException(name);
                    }
                    byte[] code = classes.get(name).bytes.toByteArray();
                    return defineClass(name, code, 0, code.length);
                }
            };
        }
    }
}
