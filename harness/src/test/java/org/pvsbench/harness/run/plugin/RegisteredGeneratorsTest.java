package org.pvsbench.harness.run.plugin;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pvsbench.contract.GeneratorContract;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Need;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.TrialMethod;

public class RegisteredGeneratorsTest {
    private static final Catalog CATALOG = new Catalog(Workspace.of(Path.of("../examples/external"), List.of()));

    public static void assumePython() {
        assumeTrue(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(place -> new File(place, "python3").canExecute()),
                "python3 is not on the PATH");
    }

    static Stream<String> names() {
        return CATALOG.generators().stream().map(Generator::name);
    }

    /** The generator for external programs does nothing by itself, so it runs the Python example. */
    @ParameterizedTest
    @MethodSource("names")
    void keepsTheContract(String name) {
        if (CATALOG.named(name) instanceof OutOfProcess) {
            assumePython();
            String python =
                    "guarantee=sampled,command=python3 ray_sampler.py {scene} {output} {report} --rays 4 --seed {seed}";
            GeneratorContract.verify(
                    TrialMethod.of(MethodSpec.of(name, python), CATALOG).spec(), Need.PORTALS);
        } else {
            GeneratorContract.verify(CATALOG.named(name));
        }
    }
}
