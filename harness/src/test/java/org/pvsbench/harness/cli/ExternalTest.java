package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.results.Provenance;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.plugin.QuotedWords;
import org.pvsbench.harness.run.plugin.RegisteredGeneratorsTest;
import org.pvsbench.harness.run.plugin.Workspace;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.testing.TestFiles;

@DisabledOnOs(OS.WINDOWS)
class ExternalTest {
    private static final Path ZIGZAG = TestFiles.smallCase("zigzag.prt").toAbsolutePath();

    @TempDir
    Path folder;

    private Run compare(Object level, String settings) throws IOException {
        CommandRun.of(
                "compare",
                level,
                "--no-warm-up",
                "--no-report",
                "--overwrite",
                "--seed",
                5,
                "--threads",
                3,
                "--out",
                folder.resolve("out"),
                "-g",
                "external:" + settings);
        return lastRun();
    }

    private Run lastRun() throws IOException {
        return ResultsFolder.open(folder.resolve("out")).runs().get(1);
    }

    private String script(String text) throws IOException {
        return QuotedWords.join(List.of(
                "sh", Files.writeString(folder.resolve("my script.sh"), text).toString()));
    }

    private Path solved() {
        CommandRun.of("solve", ZIGZAG, "-o", folder.resolve("answer.pvs"));
        return folder.resolve("answer.pvs");
    }

    @Test
    void thePythonExampleFindsOnlyVisiblePairsAndReportsItsOwnTime() throws IOException {
        RegisteredGeneratorsTest.assumePython();

        Run run = compare(
                "builtin:corridor:cells=5",
                "command=python3 ../examples/external/ray_sampler.py {scene} {output} {report} --rays {rays},rays=200");

        assertThat(run.label()).isEqualTo("external (ray_sampler.py)");
        assertThat(run.proven().provenExtraPairs()).isZero();
        assertThat(run.requireScores().visiblePairs()).isGreaterThan(8);
        assertThat(run.requireWork().samples()).isEqualTo(5 * 8 * 200);
        assertThat(run.requireWork().reportedSeconds())
                .isPositive()
                .isLessThan(run.requireWork().seconds());
    }

    @Test
    void theScriptAndDeclaredFilesAreRecordedWithTheirHashes() throws IOException {
        Path weights =
                Files.writeString(Files.createDirectory(folder.resolve("model")).resolve("weights"), "abc");
        compare(ZIGZAG, "command=" + script("cp " + solved() + " $1") + " {output},files=" + weights.getParent());

        assertThat(ResultsFolder.open(folder.resolve("out")).provenance().files())
                .contains(new Provenance.Input(
                        "model/weights", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"))
                .anyMatch(input -> input.path().endsWith("my script.sh"));
    }

    @Test
    void eachValueIsOneArgumentAndNoShellReadsIt() throws IOException {
        String command = script("cp \"$1\" \"$2\"; log=$3; shift 3; printf '%s\\n' \"$@\" > \"$log\"");
        Path log = folder.resolve("arguments");

        Run run = compare(
                ZIGZAG,
                "command=" + command + " " + solved() + " {output} " + log
                        + " {seed} -j{threads} {word} {{word}} *,word=a b; $HOME {seed}");

        assertThat(run.requireScores().visiblePairs()).isEqualTo(10);
        assertThat(Files.readAllLines(log)).containsExactly("5", "-j3", "a b; $HOME {seed}", "{word}", "*");
    }

    @Test
    void aProgramMayAnswerInText() throws IOException {
        Run run = compare(ZIGZAG, "command=" + script("printf '1 2\\n0\\n\\n1\\n' > $1") + " {output}");

        assertThat(run.requireScores().visiblePairs()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {output}          | echo out of cheese; exit 4 | sh ended with status 4; its last words: out of cheese
            {output}          | true                       | the program wrote no answer
            {quake_bsp}       | true                       | the program wrote no answer
            {output}          | echo not a matrix > $1     | the program's answer:1: 'not' is not a target's number
            {output}          | head -c 9 /dev/zero > $1   | the program's answer: not a whole .pvs file
            {output} {report} | cp ANSWER $1; echo '{"second": 1}' > $2            | the program's report is not JSON with the keys
            {output} {report} | cp ANSWER $1; echo '{"unsampled_cells": [4]}' > $2 | an unsampled cell that the level lacks
            """)
    void aBadAnswerFailsTheTrial(String arguments, String text, String reason) throws IOException {
        Run run = compare(ZIGZAG, "command=" + script(text.replace("ANSWER", solved().toString())) + " " + arguments);
        assertThat(run.status()).isEqualTo(Status.FAILED);
        assertThat(run.reason()).contains(reason);
    }

    @Test
    void aLevelThatIsVisedInPlaceIsReadBack() throws IOException {
        Path level = folder.resolve("level.bsp");
        CommandRun.of("export", "builtin:corridor:cells=6", "-o", level);
        CommandRun.of("solve", level, "-o", folder.resolve("vised.bsp"));

        for (String placeholder : List.of("{bsp}", "{quake_bsp}")) {
            Run run = compare(level, "command=cp " + folder.resolve("vised.bsp") + " " + placeholder);
            assertThat(run.requireScores().visiblePairs()).isEqualTo(18);
        }
    }

    @Test
    void itIsKilledWithItsChildrenAtTheLimitAndRunsAgainWhenItsScriptChanges() throws Exception {
        solved();
        script("sleep 600 & echo $! > child; wait");
        Path experiment = Files.writeString(folder.resolve("e.toml"), """
                levels = ['%s']
                timeout_seconds = 3
                warm_up = false
                [[generator]]
                name = "external"
                command = ["sh", "my script.sh", "{output}"]
                """.formatted(ZIGZAG));

        CommandRun.of("run", experiment, "--no-report", "--out", folder.resolve("out"));
        assertThat(lastRun().status()).isEqualTo(Status.TIMEOUT);
        long child = Long.parseLong(Files.readString(folder.resolve("child")).strip());
        assertThat(ProcessHandle.of(child).flatMap(process -> process.info().command()))
                .isEmpty();

        script("cp answer.pvs \"$1\"");
        CommandRun.of("run", experiment, "--no-report", "--out", folder.resolve("out"));
        assertThat(lastRun().status()).isEqualTo(Status.OK);
    }

    @ParameterizedTest
    @CsvSource({"{weights}", "--weights=zigzag.bin", "{level}.bin"})
    void aFileThatAnArgumentLeadsToCountsAsCode(String argument) throws IOException {
        Catalog catalog = new Catalog(Workspace.of(folder, List.of()));
        String weights = argument.equals("{weights}") ? ",weights=zigzag.bin" : "";
        Spec spec = TrialMethod.of(MethodSpec.parse("external:command=true {output} " + argument + weights), catalog)
                .spec();
        Set<String> digests = new HashSet<>();
        for (String contents : List.of("old", "new")) {
            Files.writeString(folder.resolve("zigzag.bin"), contents);
            digests.add(new Catalog(catalog.workspace()).codeDigest(spec.generator(), spec.settings(), "zigzag"));
        }
        assertThat(digests).hasSize(2);
    }
}
