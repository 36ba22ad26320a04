package dev.detent.processor;

import dev.detent.processor.check.Review;
import dev.detent.processor.check.SizeLimits;
import dev.detent.processor.check.Suppressions;
import dev.detent.processor.diagram.Diagrams;
import dev.detent.processor.model.Api;
import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Machine;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.Site;
import dev.detent.processor.read.MachineReader;
import dev.detent.processor.read.StrayAnnotations;
import dev.detent.processor.report.Reporter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Takes each annotated type through reading, checking, writing and reporting, in the round that suits each.
 *
 * <p>An enum that names a missing type waits for as long as rounds bring new types. Then it is written with a stand-in,
 * still before the last round, so that the compiler reports the missing type and nothing else.
 */
final class Rounds {
    private final ProcessingEnvironment environment;
    private final Reporter reporter;
    private final Output output;
    private final Diagrams diagrams;

    // Types are kept by name, since an element is only good for its own round.
    private final Set<String> seen = new HashSet<>();
    private final Set<String> waiting = new LinkedHashSet<>();
    private final Map<String, List<Site>> standIns = new LinkedHashMap<>();
    private final Map<String, List<Finding>> unreported = new LinkedHashMap<>();

    Rounds(ProcessingEnvironment environment) {
        this.environment = environment;
        this.reporter = new Reporter(environment);
        this.output = new Output(environment);
        this.diagrams = new Diagrams(environment);
    }

    void process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        boolean worthWaiting = output.notice(round.getRootElements()) && !round.processingOver();
        Map<String, TypeElement> types = due(annotations, round);
        waiting.clear();
        boolean wrote = false;
        for (Map.Entry<String, TypeElement> entry : types.entrySet()) {
            MachineReader.Result read = read(entry.getValue());
            if (worthWaiting && !read.unresolved().isEmpty()) {
                waiting.add(entry.getKey());
            } else {
                finish(entry.getKey(), entry.getValue(), read);
                wrote |= read.machine() != null;
            }
        }
        if (!wrote) {
            waiting.stream().limit(1).map(types::get).forEach(output::forceRound);
        }
        if (round.processingOver()) {
            unreported.forEach((name, findings) -> find(name).ifPresent(type -> reporter.show(type, findings)));
            standIns.forEach((name, sites) -> find(name).ifPresent(type -> refuseStandIns(type, sites)));
            unreported.clear();
            diagrams.reportBadOption();
            standIns.clear();
        }
    }

    /** The types that are new or have been waiting, in an order that does not depend on the compiler. */
    private Map<String, TypeElement> due(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Map<String, TypeElement> types = new TreeMap<>();
        waiting.forEach(name -> find(name).ifPresent(type -> types.put(name, type)));
        for (TypeElement annotation : annotations) {
            for (Element annotated : round.getElementsAnnotatedWith(annotation)) {
                Element host = annotated.getKind().isField() ? annotated.getEnclosingElement() : annotated;
                // Eclipse can offer a type again in a later round.
                if (host instanceof TypeElement type
                        && seen.add(type.getQualifiedName().toString())) {
                    types.put(type.getQualifiedName().toString(), type);
                }
            }
        }
        return types;
    }

    private MachineReader.Result read(TypeElement type) {
        return MachineReader.read(environment, type, site -> reporter.className(type, site));
    }

    private void finish(String name, TypeElement type, MachineReader.Result read) {
        List<Finding> findings = new ArrayList<>(StrayAnnotations.in(type));
        findings.addAll(read.findings());
        Machine machine = read.machine();
        if (machine != null) {
            findings.addAll(checkAndWrite(type, machine));
            findings = Suppressions.apply(machine, findings);
        }
        if (!read.unresolved().isEmpty()) {
            standIns.put(name, read.unresolved());
        }
        // A name that is in several modules cannot be found again, so its findings cannot wait.
        if (reporter.prefersLastRound() && find(name).isPresent()) {
            unreported.put(name, findings);
        } else {
            reporter.show(type, findings);
        }
    }

    private List<Finding> checkAndWrite(TypeElement type, Machine machine) {
        Api api = new Api(machine);
        Optional<Finding> tooLarge = SizeLimits.check(machine, api);
        if (tooLarge.isPresent()) {
            Machine empty = Machine.empty(machine.host(), machine.settings());
            return Stream.concat(tooLarge.stream(), output.write(type, empty, new Api(empty)).stream())
                    .toList();
        }
        Optional<Finding> unwritten = output.write(type, machine, api).or(() -> diagrams.write(type, machine));
        return Stream.concat(Review.of(machine, api).stream(), unwritten.stream())
                .toList();
    }

    /** What has come to exist after all gives the compiler nothing to report, but the machine was written without it. */
    private void refuseStandIns(TypeElement type, List<Site> sites) {
        Set<Site> stillMissing = Set.copyOf(read(type).unresolved());
        reporter.show(
                type,
                sites.stream()
                        .filter(site -> !stillMissing.contains(site))
                        .map(site -> Problem.UNRESOLVED.at(site, type.getSimpleName()))
                        .toList());
    }

    private Optional<TypeElement> find(String name) {
        return Optional.ofNullable(environment.getElementUtils().getTypeElement(name));
    }
}
