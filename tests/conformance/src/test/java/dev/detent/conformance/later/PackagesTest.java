package dev.detent.conformance.later;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.detent.Machine;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How the packages of the runtime and of the processor depend on each other. */
class PackagesTest {
    private static final String INTERNAL = "dev.detent.internal..";
    private static final JavaClasses RUNTIME = artifactOf(Machine.class);

    private static JavaClasses artifactOf(Class<?> type) {
        return new ClassFileImporter()
                .withImportOption(location -> !location.contains("/shaded/"))
                .importUrl(type.getProtectionDomain().getCodeSource().getLocation());
    }

    @Test
    void theRuntimesInternalPackagesFormNoCycle() {
        slices().matching("dev.detent.(**)").should().beFreeOfCycles().check(RUNTIME.that(resideInAPackage(INTERNAL)));
    }

    @Test
    void theProcessorsPackagesFormNoCycle() throws ClassNotFoundException {
        JavaClasses processor = artifactOf(Class.forName("dev.detent.processor.DetentProcessor"));

        slices().matching("dev.detent.(**)").should().beFreeOfCycles().check(processor);
    }

    /** The processor carries a copy of this package alone. */
    @Test
    void theGraphNeedsNothingElseOfTheRuntime() {
        classes()
                .that()
                .resideInAPackage("dev.detent.internal.graph")
                .should()
                .onlyDependOnClassesThat(resideInAPackage("java..")
                        .or(resideInAPackage("dev.detent.internal.graph"))
                        .or(JavaClass.Predicates.simpleName("Nullable")))
                .check(RUNTIME);
    }

    /** That is reflection, and fails once a shrinker has renamed the enum's {@code values()}. */
    @Test
    void theRuntimeFindsNoEnumConstantByName() {
        assertThat(RUNTIME.stream().flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .filteredOn(call -> call.getTargetOwner().isEnum())
                .isNotEmpty()
                .noneMatch(call -> call.getName().equals("valueOf"));
    }

    @Test
    void theApiPackageHoldsOnlyPublicTypes() {
        noClasses()
                .that()
                .resideInAPackage("dev.detent")
                .and()
                .areTopLevelClasses()
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .notBePublic()
                .check(RUNTIME);
    }

    @Test
    void nothingInternalShowsInWhatUsersCanCall() {
        List<JavaMember> callable = RUNTIME.that(resideInAPackage("dev.detent")).stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getAllMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();

        assertThat(callable)
                .isNotEmpty()
                .noneMatch(member -> resideInAPackage(INTERNAL).test(member.getOwner()))
                .noneMatch(member -> member.getAllInvolvedRawTypes().stream().anyMatch(resideInAPackage(INTERNAL)));
    }
}
