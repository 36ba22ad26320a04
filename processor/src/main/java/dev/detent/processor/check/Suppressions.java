package dev.detent.processor.check;

import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Machine;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Applies {@code @SuppressWarnings}. On a parent state it covers the states inside. */
public final class Suppressions {
    private Suppressions() {}

    /** The findings that are not suppressed on the enum or on the constant that they are about. */
    public static List<Finding> apply(Machine machine, List<Finding> findings) {
        Map<String, State> byName = new HashMap<>();
        machine.states().forEach(state -> byName.put(state.name(), state));
        return findings.stream()
                .filter(finding -> !covers(
                        machine, finding.tag(), byName.get(finding.site().constant())))
                .toList();
    }

    static boolean covers(Machine machine, Tag tag, @Nullable State state) {
        if (!tag.isSuppressible()) {
            return false;
        }
        return machine.host().suppressedWarnings().contains(tag.key())
                || (state != null
                        && machine.hierarchy().lineage(state).stream()
                                .anyMatch(holder -> machine.traits(holder)
                                        .suppressedWarnings()
                                        .contains(tag.key())));
    }
}
