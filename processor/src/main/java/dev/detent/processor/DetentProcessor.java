package dev.detent.processor;

import com.google.auto.service.AutoService;
import dev.detent.processor.model.Api;
import dev.detent.processor.model.ClassRef;
import dev.detent.processor.model.Finding;
import dev.detent.processor.model.GeneratedType;
import dev.detent.processor.model.Machine;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.Site;
import dev.detent.processor.read.MachineReader;
import dev.detent.processor.write.Sources;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Checks each {@code @StateMachine} enum and generates its four types. */
@AutoService(Processor.class)
public final class DetentProcessor extends AbstractProcessor {
    /** Compilers make it. */
    public DetentProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Stream.of(
                        "StateMachine",
                        "StateDef",
                        "Transition",
                        "Transition.List",
                        "MessageDef",
                        "MessageDef.List",
                        "Never",
                        "Never.List")
                .map(name -> "dev.detent." + name)
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement annotation : annotations) {
            if (annotation.getQualifiedName().contentEquals("dev.detent.StateMachine")) {
                ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))
                        .forEach(this::generate);
            }
        }
        return true;
    }

    private void generate(TypeElement type) {
        MachineReader.Result result = MachineReader.read(processingEnv, type, site -> Optional.empty());
        for (Finding finding : result.findings()) {
            Diagnostic.Kind kind = finding.tag().isWarning() ? Diagnostic.Kind.WARNING : Diagnostic.Kind.ERROR;
            processingEnv.getMessager().printMessage(kind, finding.message(), type);
        }
        Machine machine = result.machine();
        if (machine == null) {
            return;
        }
        Sources sources = new Sources(machine, new Api(machine));
        for (GeneratedType generated : GeneratedType.values()) {
            String name = ClassRef.topLevel(
                            machine.host().packageName(),
                            generated.simpleName(machine.settings().name()))
                    .qualifiedName();
            try (Writer out =
                    processingEnv.getFiler().createSourceFile(name, type).openWriter()) {
                out.write(sources.of(generated));
            } catch (IOException e) {
                processingEnv
                        .getMessager()
                        .printMessage(
                                Diagnostic.Kind.ERROR,
                                Problem.CANNOT_WRITE
                                        .at(Site.TYPE, name, e.toString())
                                        .message(),
                                type);
            }
        }
    }
}
