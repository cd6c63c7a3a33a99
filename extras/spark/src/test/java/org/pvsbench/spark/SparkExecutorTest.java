package org.pvsbench.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.cli.RunCommand;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.run.trial.TrialExecutor;
import org.pvsbench.level.Levels;
import picocli.CommandLine;

/** On Spark in local mode, which the pom sets. */
class SparkExecutorTest {
    @TempDir
    Path folder;

    private ResultsFolder run(String seeds) throws IOException {
        Path experiment = Files.writeString(folder.resolve("sweep.toml"), """
                levels = ["builtin:corridor:cells=8", "builtin:town:triangles=1,cells=2"]
                seeds = %s
                warm_up = false
                certify = false
                reference = "ray-sampling:rays=64"
                [[generator]]
                name = "ray-sampling"
                rays = [4, 32]
                """.formatted(seeds));
        Path out = folder.resolve("out");
        assertThat(new CommandLine(new RunCommand())
                        .execute(experiment.toString(), "--no-report", "--out", out.toString()))
                .isZero();
        return ResultsFolder.open(out);
    }

    @Test
    void givesTheMatricesOfALocalRunAndResumes() throws IOException {
        assertThat(ServiceLoader.load(TrialExecutor.class).stream().<Object>map(ServiceLoader.Provider::type))
                .containsExactly(SparkExecutor.class);

        ResultsFolder first = run("[1]");
        ResultsFolder results = run("[1, 2]");

        assertThat(results.runs())
                .hasSize(2 * (1 + 2 * 2))
                .containsAll(first.runs())
                .allMatch(run -> run.threads() == 1);
        for (Run run : results.runs()) {
            try (Context context = new Context(run.seed(), 2)) {
                assertThat(results.matrix(run))
                        .contains(Spec.parse(run.spec())
                                .run(Levels.open(results.level(run.level()).source()), context)
                                .matrix());
            }
        }
    }
}
