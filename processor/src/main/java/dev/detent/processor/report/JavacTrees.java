package dev.detent.processor.report;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.detent.processor.model.Site;
import dev.detent.processor.read.Mirror;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Finds sites in javac's syntax trees, which alone can point inside a repeated annotation. No other class mentions
 * javac's API, since it may not even be installed where ecj runs.
 */
final class JavacTrees {
    private static final int MOST_WRAPPERS = 8;

    private final Trees trees;

    private JavacTrees(Trees trees) {
        this.trees = trees;
    }

    /** Gradle, IntelliJ and kapt wrap javac's environment, in a field of an object or of a proxy's handler. */
    static @Nullable JavacTrees of(ProcessingEnvironment environment) {
        ProcessingEnvironment candidate = environment;
        for (int depth = 0; candidate != null && depth < MOST_WRAPPERS; depth++) {
            try {
                return new JavacTrees(Trees.instance(candidate));
            } catch (IllegalArgumentException notJavacsOwn) {
                candidate = wrappedBy(
                        Proxy.isProxyClass(candidate.getClass()) ? Proxy.getInvocationHandler(candidate) : candidate);
            }
        }
        return null;
    }

    private static @Nullable ProcessingEnvironment wrappedBy(Object wrapper) {
        for (Class<?> type = wrapper.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                try {
                    if (field.trySetAccessible() && field.get(wrapper) instanceof ProcessingEnvironment wrapped) {
                        return wrapped;
                    }
                } catch (IllegalAccessException e) {
                    return null;
                }
            }
        }
        return null;
    }

    /** The source of one enum or one of its constants, or null if it has none. */
    @Nullable
    Declaration find(Element element) {
        TreePath path = trees.getPath(element);
        return path == null ? null : new Declaration(path);
    }

    /** A declaration's tree. It keeps its annotations sorted, since one enum can have thousands of findings. */
    final class Declaration {
        private final TreePath path;
        private final Map<String, List<AnnotationTree>> annotations = new HashMap<>();

        private Declaration(TreePath path) {
            this.path = path;
            if (path.getLeaf() instanceof ClassTree type) {
                type.getModifiers().getAnnotations().forEach(this::add);
            } else if (path.getLeaf() instanceof VariableTree constant) {
                constant.getModifiers().getAnnotations().forEach(this::add);
            }
        }

        private void add(AnnotationTree annotation) {
            Element type = trees.getElement(new TreePath(path, annotation.getAnnotationType()));
            String name = type instanceof TypeElement resolved
                    ? resolved.getQualifiedName().toString()
                    : "";
            annotations.computeIfAbsent(name, key -> new ArrayList<>()).add(annotation);
            if (name.startsWith(Mirror.PACKAGE) && name.endsWith(".List")) {
                items(argument(annotation, "value")).stream()
                        .filter(AnnotationTree.class::isInstance)
                        .forEach(inner -> add((AnnotationTree) inner));
            }
        }

        void print(Diagnostic.Kind kind, String message, Site site) {
            trees.printMessage(kind, message, locate(site), path.getCompilationUnit());
        }

        /** The name in the class literal at a site. */
        Optional<String> className(Site site) {
            return locate(site) instanceof MemberSelectTree literal
                            && literal.getIdentifier().contentEquals("class")
                    ? Optional.of(literal.getExpression().toString())
                    : Optional.empty();
        }

        /** Goes as far toward a site as the source has trees for it. */
        private Tree locate(Site site) {
            List<AnnotationTree> repeated = annotations.getOrDefault(Mirror.PACKAGE + site.annotation(), List.of());
            if (site.occurrence() >= repeated.size()) {
                return path.getLeaf();
            }
            AnnotationTree annotation = repeated.get(site.occurrence());
            String attribute = site.attribute();
            ExpressionTree value = attribute == null ? null : argument(annotation, attribute);
            if (value == null) {
                return annotation;
            }
            List<? extends ExpressionTree> items = items(value);
            return site.item() >= 0 && site.item() < items.size() ? items.get(site.item()) : value;
        }
    }

    private static @Nullable ExpressionTree argument(AnnotationTree annotation, String name) {
        for (ExpressionTree argument : annotation.getArguments()) {
            if (!(argument instanceof AssignmentTree assignment)) {
                return name.equals("value") ? argument : null;
            }
            if (assignment.getVariable().toString().equals(name)) {
                return assignment.getExpression();
            }
        }
        return null;
    }

    private static List<? extends ExpressionTree> items(@Nullable ExpressionTree value) {
        if (value instanceof NewArrayTree array && array.getInitializers() != null) {
            return array.getInitializers();
        }
        return value == null ? List.of() : List.of(value);
    }
}
