package dev.detent.processor.read;

import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Gap;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** What has gone wrong so far in the reading of one enum. */
final class Reading {
    private final List<Finding> findings = new ArrayList<>();
    private final Set<Gap> gaps = EnumSet.noneOf(Gap.class);
    private int errors;
    private boolean unresolved;

    void report(Finding finding) {
        findings.add(finding);
        if (!finding.tag().isWarning()) {
            errors++;
        }
    }

    void lose(Gap gap) {
        gaps.add(gap);
    }

    /** Notes a value that a later round may resolve. If none does, the compiler reports it. */
    void awaitResolution() {
        unresolved = true;
    }

    /** The annotations of one name on an element. Each is watched for constants that are not resolved. */
    List<Mirror> annotations(Element element, String name) {
        List<Mirror> annotations = Mirror.on(element, name);
        if (annotations.stream().anyMatch(Mirror::hasUnresolvedConstant)) {
            awaitResolution();
            gaps.addAll(EnumSet.allOf(Gap.class));
        }
        return annotations;
    }

    int errors() {
        return errors;
    }

    List<Finding> findings() {
        return List.copyOf(findings);
    }

    Set<Gap> gaps() {
        return Set.copyOf(gaps);
    }

    boolean isUnresolved() {
        return unresolved;
    }
}
