package dev.detent.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.detent.internal.graph.Descent;
import dev.detent.internal.graph.Graph;
import dev.detent.processor.model.GeneratedType;
import javax.lang.model.element.Modifier;

/** What every dispatcher has, with regions or without. */
final class DispatcherClass {
    /** Raised when a runtime must no longer run what earlier processors wrote; see {@code AbstractDispatcher}. */
    private static final int VERSION = 1;

    private final Blueprint blueprint;
    private final StateWords states;
    private final ClassName self;

    DispatcherClass(Blueprint blueprint, StateWords states, ClassName self) {
        this.blueprint = blueprint;
        this.states = states;
        this.self = self;
    }

    /** @param base the name of its superclass in the runtime */
    TypeSpec.Builder begin(String base) {
        return TypeSpec.classBuilder(self)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(blueprint.ofStates(TypeNames.spi(base)))
                .addMethod(constructor());
    }

    TypeSpec end(TypeSpec.Builder type) {
        states.addTo(type);
        return type.addField(FieldSpec.builder(self, blueprint.privateName("INSTANCE"), Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", self)
                        .build())
                .addMethod(MethodSpec.methodBuilder("loadCallbacks")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PROTECTED)
                        .returns(blueprint.ofStates(TypeNames.spi("Callbacks")))
                        .addStatement("return $T.instance()", blueprint.callbacksType())
                        .build())
                .build();
    }

    private MethodSpec constructor() {
        Graph graph = blueprint.resolved.graph();
        return MethodSpec.constructorBuilder()
                .addStatement(
                        "super(/* version */ $L, $S,$W$L,$W$T.values(), $L,$W/* levels */ $L)",
                        VERSION,
                        blueprint.machine.settings().name(),
                        blueprint.checkedStates(CodeBlock.of("$T", blueprint.states)),
                        blueprint.generated(GeneratedType.MESSAGES),
                        states.constant(Descent.initialTip(graph)),
                        graph.states.stream()
                                .mapToInt(state -> state.depth() + 1)
                                .max()
                                .orElseThrow())
                .build();
    }

    /** A method of the superclass, whose machine is named {@code m}. */
    MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .addParameter(blueprint.ofStates(TypeNames.MACHINE), "machine")
                .addStatement("$1T m = ($1T) machine", blueprint.generated(GeneratedType.MACHINE));
    }

    /** A {@code switch} each of whose cases returns. */
    static CodeBlock switchOn(String selector, CodeBlock cases, CodeBlock otherwise) {
        return CodeBlock.builder()
                .beginControlFlow("switch ($L)", selector)
                .add(cases)
                .addStatement("default: return $L", otherwise)
                .endControlFlow()
                .build();
    }
}
