package dev.detent.processor;

import dev.detent.processor.check.Review;
import dev.detent.processor.check.SizeLimits;
import dev.detent.processor.check.Suppressions;
import dev.detent.processor.diagram.Diagrams;
import dev.detent.processor.model.Api;
import dev.detent.processor.model.ClassRef;
import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Machine;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.Site;
import dev.detent.processor.model.Tag;
import dev.detent.processor.read.ComingTypes;
import dev.detent.processor.read.EcjWorkarounds;
import dev.detent.processor.read.MachineReader;
import dev.detent.processor.read.Mirror;
import dev.detent.processor.read.StrayAnnotations;
import dev.detent.processor.report.Reporter;
import dev.detent.processor.resolve.Resolved;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Takes each annotated type through reading, resolving, checking, writing and reporting, in the round that suits each.
 *
 * <p>An enum that names a missing type waits for as long as rounds bring new types. Then it is written with a stand-in,
 * still before the last round, so that the compiler reports the missing type and nothing else. Enums that wait only for each
 * other's generated types are written then too, with the names that those types are going to have.
 */
final class Rounds {
    private final ProcessingEnvironment environment;
    private final Reporter reporter;
    private final Output output;
    private final Diagrams diagrams;

    // Types are kept by name, since an element is only good for its own round.
    private final EcjWorkarounds.Offers offers = new EcjWorkarounds.Offers();
    private final Set<String> waiting = new LinkedHashSet<>();
    private final Map<String, List<Site>> standIns = new LinkedHashMap<>();
    private final Map<String, List<String>> promisedTypes = new LinkedHashMap<>();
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
        Map<String, MachineReader.Result> reads = new TreeMap<>();
        types.forEach((name, type) -> reads.put(name, read(type, ComingTypes.NONE)));
        if (!worthWaiting) {
            worthWaiting = resolveAmongThemselves(types, reads) && !round.processingOver();
        }
        boolean wrote = false;
        for (Map.Entry<String, TypeElement> entry : types.entrySet()) {
            MachineReader.Result read = Objects.requireNonNull(reads.get(entry.getKey()));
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
            promisedTypes.forEach((name, promised) -> find(name).ifPresent(type -> refuseWrongGuess(type, promised)));
            promisedTypes.clear();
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
            if (annotation.getQualifiedName().contentEquals(Mirror.PACKAGE + EarlierOutput.MARK)) {
                continue;
            }
            for (Element annotated : round.getElementsAnnotatedWith(annotation)) {
                Element host = annotated.getKind().isField() ? annotated.getEnclosingElement() : annotated;
                if (host instanceof TypeElement type && offers.isFirst(type)) {
                    types.put(type.getQualifiedName().toString(), type);
                }
            }
        }
        return types;
    }

    /** Reads again, expecting the types that these machines will get, and tells whether that completes any of them. */
    private boolean resolveAmongThemselves(Map<String, TypeElement> types, Map<String, MachineReader.Result> reads) {
        ComingTypes coming = new ComingTypes(reads.values().stream()
                .map(MachineReader.Result::machine)
                .filter(Objects::nonNull)
                .toList());
        int known = promisedTypes.size();
        types.forEach((name, type) -> {
            MachineReader.Result read = read(type, coming);
            reads.put(name, read);
            if (read.machine() != null && read.unresolved().isEmpty()) {
                promisedTypes.put(name, typeNames(read.machine()));
            }
        });
        return promisedTypes.size() > known;
    }

    private static List<String> typeNames(Machine machine) {
        return machine.userTypes().stream().map(ClassRef::qualifiedName).toList();
    }

    private MachineReader.Result read(TypeElement type, ComingTypes coming) {
        return MachineReader.read(environment, type, site -> reporter.className(type, site), coming);
    }

    private void finish(String name, TypeElement type, MachineReader.Result read) {
        List<Finding> findings = new ArrayList<>(StrayAnnotations.in(type));
        findings.addAll(read.findings());
        Machine machine = read.machine();
        if (machine != null) {
            findings.addAll(checkAndWrite(
                    type, machine, isClean(findings) && read.unresolved().isEmpty()));
            findings = new ArrayList<>(Suppressions.apply(machine, findings));
        }
        if (read.lacksConstant()) {
            // The compiler reports the constant, and any finding but a misspelt state may only follow from its absence.
            findings.removeIf(finding -> finding.tag() != Tag.UNKNOWN_STATE);
        }
        if (reporter.isAlreadyCompiled(type)) {
            // A class file has lost its @SuppressWarnings, and these were judged when its source was compiled.
            // What is shadowed among regions depends on where machines start, which those tell.
            findings.removeIf(finding -> finding.tag().isSuppressible() || finding.tag() == Tag.SHADOWED);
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

    private List<Finding> checkAndWrite(TypeElement type, Machine machine, boolean wasReadClean) {
        Api api = new Api(machine);
        Optional<Finding> tooLarge = SizeLimits.check(machine, api);
        if (tooLarge.isPresent()) {
            return refuse(type, machine, tooLarge.get());
        }
        Resolved resolved = new Resolved(machine, api);
        tooLarge = SizeLimits.check(resolved);
        if (tooLarge.isPresent()) {
            return refuse(type, machine, tooLarge.get());
        }
        List<Finding> findings = Review.of(resolved);
        Optional<Finding> unwritten = output.write(type, resolved, wasReadClean && isClean(findings))
                .or(() -> diagrams.write(type, resolved));
        return Stream.concat(findings.stream(), unwritten.stream()).toList();
    }

    /** Writes the types with nothing in them, so that the user's mentions of them add no errors. */
    private List<Finding> refuse(TypeElement type, Machine machine, Finding tooLarge) {
        Machine empty = Machine.empty(machine.host(), machine.settings());
        Optional<Finding> unwritten = output.write(type, new Resolved(empty, new Api(empty)), false);
        return Stream.concat(Stream.of(tooLarge), unwritten.stream()).toList();
    }

    /** What can be suppressed does not change what the machine means. */
    private static boolean isClean(List<Finding> findings) {
        return findings.stream().allMatch(finding -> finding.tag().isSuppressible());
    }

    /** What has come to exist after all gives the compiler nothing to report, but the machine was written without it. */
    private void refuseStandIns(TypeElement type, List<Site> sites) {
        Set<Site> stillMissing = Set.copyOf(read(type, ComingTypes.NONE).unresolved());
        reporter.show(
                type,
                sites.stream()
                        .filter(site -> !stillMissing.contains(site))
                        .map(site -> Problem.UNRESOLVED.at(site, type.getSimpleName()))
                        .toList());
    }

    /** An import can give a simple name another meaning than the one that the machine was written with. */
    private void refuseWrongGuess(TypeElement type, List<String> promised) {
        MachineReader.Result read = read(type, ComingTypes.NONE);
        if (read.machine() != null
                && read.unresolved().isEmpty()
                && !typeNames(read.machine()).equals(promised)) {
            reporter.show(type, List.of(Problem.UNRESOLVED.at(Site.TYPE, type.getSimpleName())));
        }
    }

    private Optional<TypeElement> find(String name) {
        return Optional.ofNullable(environment.getElementUtils().getTypeElement(name));
    }
}
