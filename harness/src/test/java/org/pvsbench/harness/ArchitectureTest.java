package org.pvsbench.harness;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.implement;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Generator;

/** Holds the rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("-test") && !location.contains("test-classes"))
            .importPackages("org.pvsbench");

    /** From the bottom up. Each name stands for the packages inside it too. */
    private static final List<String> LAYERS = List.of(
            "io geometry matrix scene generator",
            "lines trace sampling raster",
            "level csg compile",
            "runtime screen export",
            "method proof",
            "contract",
            "harness.toml harness.results",
            "harness.score",
            "harness.run harness.report",
            "harness.check",
            "harness.cli");

    @Test
    void packagesImportOneWay() {
        slices().matching("org.pvsbench.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void everyPackageIsInALayerAndUsesNoneAboveIt() {
        classes()
                .should()
                .resideInAnyPackage(packages(String.join(" ", LAYERS)))
                .check(PRODUCT);
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            forbid(LAYERS.get(layer), String.join(" ", LAYERS.subList(layer + 1, LAYERS.size())));
        }
    }

    @Test
    void aReportIsMadeFromStoredResultsAlone() {
        forbid("harness.report", "harness.run");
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
    void noSamplerCanLeanOnAnUpperBound() {
        forbid(
                "method.rays method.idbuffer method.portalvertex method.guided method.guidedrays method.adaptive"
                        + " method.globalrays",
                "method.flood method.exact method.shaftcull proof");
    }

    @Test
    void theCheckerSharesNoGeometryWithTheSearch() {
        classes()
                .that()
                .resideInAPackage("..proof.checker..")
                .should()
                .onlyDependOnClassesThat(resideOutsideOfPackage("org.pvsbench..")
                        .or(JavaClass.Predicates.resideInAnyPackage(packages("proof.checker scene geometry matrix"))))
                .check(PRODUCT);
        Set<String> readers = Set.of("nx", "ny", "nz", "offset", "coordinates");
        noClasses()
                .that()
                .resideInAPackage("..proof.checker..")
                .should()
                .callMethodWhere(describe(
                        "it computes geometry",
                        (JavaMethodCall call) ->
                                resideInAPackage("org.pvsbench.geometry").test(call.getTargetOwner())
                                        && !readers.contains(call.getName())))
                .check(PRODUCT);
    }

    @Test
    void noClassNameStandsTwice() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    private static void forbid(String users, String used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(users))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(used))
                .check(PRODUCT);
    }

    private static String[] packages(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> "org.pvsbench." + name + "..")
                .toArray(String[]::new);
    }
}
