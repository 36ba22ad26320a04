package dev.detent.processor.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A user's class, interface or array type.
 *
 * @param nesting the class, after those that enclose it; for an array, its element's. A primitive is named by its keyword
 * @param supertypes the names of all that it can be assigned to, or null if the compiler does not know them all
 */
public record ClassRef(
        String packageName,
        List<Level> nesting,
        int dimensions,
        boolean deprecated,
        @Nullable Set<String> supertypes) {
    /** Stands in for a class that cannot be used, and so fits wherever it is asked to. */
    public static final ClassRef UNKNOWN = topLevel("java.lang", "Object");

    /** One class of a nest, with the number of type arguments that must follow its name there. */
    public record Level(String simpleName, int typeArguments) {}

    public static ClassRef topLevel(String packageName, String simpleName) {
        return new ClassRef(packageName, List.of(new Level(simpleName, 0)), 0, false, null);
    }

    public String topLevelName() {
        return nesting.get(0).simpleName();
    }

    public String qualifiedName() {
        return packageName.isEmpty() ? toString() : packageName + "." + this;
    }

    public boolean isObject() {
        return qualifiedName().equals("java.lang.Object");
    }

    public boolean mayBeSubtypeOf(ClassRef other) {
        return supertypes == null || other.isObject() || supertypes.contains(other.qualifiedName());
    }

    @Override
    public String toString() {
        return nesting.stream().map(Level::simpleName).collect(Collectors.joining(".")) + "[]".repeat(dimensions);
    }
}
