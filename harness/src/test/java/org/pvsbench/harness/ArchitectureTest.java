package org.pvsbench.harness;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.implement;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Generator;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("-test") && !location.contains("test-classes"))
            .importPackages("org.pvsbench");

    @Test
    void packagesImportOneWay() {
        slices().matching("org.pvsbench.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theHarnessNamesNoGeneratorOfTheLibrary() {
        noClasses()
                .that()
                .resideInAPackage("..harness..")
                .should()
                .dependOnClassesThat(implement(Generator.class).and(resideOutsideOfPackage("..harness..")))
                .check(PRODUCT);
    }

    @Test
    void noSamplerCanLeanOnTheReference() {
        noClasses()
                .that()
                .resideInAnyPackage("..lines..", "..sampling..", "..idbuffer..", "..portalvertex..", "..guided..")
                .should()
                .dependOnClassesThat(resideInAPackage("..flood.."))
                .check(PRODUCT);
    }
}
