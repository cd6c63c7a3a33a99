package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.testing.TestFiles;

class RunCommandTest {
    private static final String SWEEP = """
            levels = ["a level.prt"]
            seeds = [1, 2]
            warm_up = false

            [[generator]]
            name = "guided-lines"
            lines = [10, 100]
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void copyLevel() throws IOException {
        Files.copy(TestFiles.smallCase("zigzag.prt"), folder.resolve("a level.prt"));
    }

    private Path experiment(String text) throws IOException {
        return Files.writeString(folder.resolve("sweep.toml"), text);
    }

    private CommandRun run(String text) throws IOException {
        return CommandRun.of("run", experiment(text), "--no-report", "--out", folder.resolve("out"));
    }

    private List<Run> runs(String out) throws IOException {
        return ResultsFolder.open(folder.resolve(out)).runs();
    }

    @Test
    void aTrialThatHangsOrRunsOutOfMemoryOrThrowsIsRecordedAndTheSweepGoesOn() throws IOException {
        Rigged.pluginIn(folder);
        CommandRun run = run("""
                levels = ["a level.prt"]
                plugins = ["rigged.jar"]
                timeout_seconds = 3
                memory_mb = 64
                warm_up = false
                [[generator]]
                name = "rigged"
                does = ["hang", "hog", "throw", "halt", "chatter"]
                """);

        assertThat(run.status()).isEqualTo(1);
        assertThat(runs("out"))
                .extracting(Run::status)
                .containsExactly(
                        Status.OK, Status.TIMEOUT, Status.OUT_OF_MEMORY, Status.FAILED, Status.FAILED, Status.OK);
        assertThat(runs("out").get(4).reason()).isEqualTo("the trial's JVM ended with status 3");
    }

    @Test
    void runsAgainOnlyWhatIsNewOrChanged() throws IOException {
        run(SWEEP);
        List<Run> first = runs("out");
        assertThat(first).hasSize(5);

        assertThat(run(SWEEP).err()).contains("5 of 5 trials are already done");
        assertThat(runs("out")).isEqualTo(first);

        run(SWEEP.replace("[10, 100]", "[10, 100, 1000]"));
        assertThat(runs("out")).hasSize(7).containsAll(first);

        Files.writeString(folder.resolve("out/trials/" + runs("out").get(5).trial() + ".pvsz"), "cut");
        Files.writeString(folder.resolve("out/trials/" + runs("out").get(6).trial() + ".json"), "{");
        assertThat(run(SWEEP.replace("[10, 100]", "[10, 100, 1000]")).err()).contains("5 of 7 trials are already done");

        assertThat(run("certify = true\n" + SWEEP + "label = 'renamed'\n").err())
                .contains("5 of 5 trials are already done; 4 of them will be scored again");
        assertThat(runs("out"))
                .allMatch(run -> run.proven() != null)
                .extracting(Run::work)
                .isEqualTo(first.stream().map(Run::work).toList());
        assertThat(runs("out").get(1).label()).isEqualTo("renamed");

        Files.write(folder.resolve("a level.prt"), Files.readAllBytes(TestFiles.smallCase("hairline.prt")));
        assertThat(run(SWEEP).err()).contains("Running 5 of 5 trials again").doesNotContain("Resuming");
        assertThat(runs("out"))
                .allMatch(run -> run.requireScores().referencePairs() == 12)
                .extracting(Run::work)
                .doesNotContainAnyElementsOf(first.stream().map(Run::work).toList());
    }

    @Test
    void aSweepThatWasKilledResumesToTheSameRows() throws Exception {
        String longer = "repeats = 10\n" + SWEEP;
        Path trials = folder.resolve("out/trials");
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "run",
                        experiment(longer).toString(),
                        "--no-report",
                        "--out",
                        folder.resolve("out").toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        while (!victim.waitFor(5, TimeUnit.MILLISECONDS)) {
            if (Files.exists(trials) && trials.toFile().list().length > 10) {
                victim.destroyForcibly();
            }
        }

        assertThat(run(longer).err()).contains("Resuming");
        CommandRun.of("run", experiment(longer), "--no-report", "--out", folder.resolve("alone"));

        assertThat(runs("out").stream().map(RunCommandTest::timesAside))
                .hasSize(41)
                .isEqualTo(
                        runs("alone").stream().map(RunCommandTest::timesAside).toList());
    }

    @Test
    void twoRunsCannotShareAFolder() throws IOException {
        try (ResultsWriter other = ResultsWriter.open(folder.resolve("out"))) {
            assertThat(run(SWEEP).err()).contains(other.layout().root() + ": another run is writing");
        }
    }

    @Test
    void theFolderOfOtherWorkIsLeftAlone() throws IOException {
        Path theirs =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("runs.csv"), "theirs");
        assertThat(run(SWEEP).status()).isEqualTo(2);
        assertThat(theirs).hasContent("theirs");
    }

    @Test
    void withoutItsReferenceALevelIsSkipped() throws IOException {
        Rigged.pluginIn(folder);
        assertThat(run("plugins = ['rigged.jar']\nreference = 'rigged:does=throw'\n" + SWEEP)
                        .status())
                .isEqualTo(1);
        assertThat(runs("out"))
                .extracting(Run::status)
                .containsExactly(Status.FAILED, Status.SKIPPED, Status.SKIPPED, Status.SKIPPED, Status.SKIPPED);
    }

    private static List<Object> timesAside(Run run) {
        return Arrays.asList(
                run.trial(),
                run.spec(),
                run.seed(),
                run.repeat(),
                run.status(),
                run.scores(),
                run.requireWork().samples());
    }

    @Test
    void aCertificateThatWasDeletedOrDamagedIsMadeAgain() throws IOException {
        Path file = Files.writeString(
                folder.resolve("small.toml"),
                "levels = ['builtin:corridor:cells=5']\nwarm_up = false\n[[generator]]\nname = 'portal-flood'\n");
        Path results = folder.resolve("small");
        Object[] command = {"run", file, "--no-report", "--out", results};
        CommandRun.of(command);
        String id = ResultsFolder.open(results).levels().get(0).id();
        Path level = results.resolve("levels").resolve(id);

        Files.delete(level.resolve("certificate/lower.pvs"));
        assertThat(CommandRun.of(command).status()).isZero();
        assertThat(level.resolve("certificate/lower.pvs")).exists();

        Files.writeString(level.resolve("certified.json"), "");
        assertThat(CommandRun.of(command).status()).isZero();
        assertThat(level.resolve("certified.json")).isNotEmptyFile();
    }
}
