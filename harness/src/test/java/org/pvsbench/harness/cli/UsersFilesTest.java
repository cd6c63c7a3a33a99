package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.io.WholeFile;
import org.pvsbench.testing.TestFiles;

/** Every command keeps what is somebody's work, and runs again over its own. */
class UsersFilesTest {
    private static final String LEVEL = "builtin:corridor:cells=4";
    private static final String SWEEP =
            "levels = ['" + LEVEL + "']\ncertify = false\nwarm_up = false\n[[generator]]\nname = 'portal-flood'\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        WholeFile.writeText(folder.resolve(name), text);
        return folder.resolve(name);
    }

    private static void assertDone(Object... command) {
        CommandRun run = CommandRun.of(command);
        assertThat(run.status()).as(run.err()).isZero();
    }

    private static void assertKeeps(Path file, Object... command) throws IOException {
        byte[] before = Files.readAllBytes(file);
        CommandRun run = CommandRun.of(command);
        assertThat(run.status()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(run.err()).contains(file.getFileName().toString());
        assertThat(file).hasBinaryContent(before);
    }

    private static void edit(Path file) throws IOException {
        Files.writeString(file, "\n", StandardOpenOption.APPEND);
    }

    @ParameterizedTest
    @CsvSource({"solve,a.pvs", "export,package.json", "export,a.obj", "export,a.prt", "export,a.bsp"})
    void onlyAnUnchangedOutputIsReplaced(String command, String name) throws IOException {
        Path file = file(name, "mine");
        assertKeeps(file, command, LEVEL, "-o", file);
        assertDone(command, LEVEL, "-o", file, "--force");
        assertDone(command, "builtin:corridor:cells=5", "-o", file);

        Files.delete(folder.resolve(".pvsbench-written"));
        assertDone(command, "builtin:corridor:cells=5", "-o", file);

        edit(file);
        assertKeeps(file, command, LEVEL, "-o", file);
    }

    @Test
    void anInputIsKeptEvenIfWeWroteIt() throws IOException {
        Path matrix = folder.resolve("a.pvs");
        assertDone("solve", LEVEL, "-o", matrix);
        assertKeeps(matrix, "audit", LEVEL, "--pvs", matrix, "-o", matrix, "--force");

        Path level = folder.resolve("vised.bsp");
        assertDone("solve", TestFiles.smallCase("compiled/ambient.bsp"), "-o", level);
        assertKeeps(level, "export", level, "-o", level);
        assertKeeps(level, "audit", level, "-o", level);

        Path mesh = TestFiles.smallCase("meshes/fused.obj");
        Path cells = folder.resolve("scenes.txt");
        assertDone("export", mesh, "-o", cells);
        assertKeeps(cells, "solve", mesh, "--cells", cells + ":FUSED", "-o", cells);
        assertKeeps(cells, "convert", matrix, cells, "--level", mesh, "--cells", cells);
    }

    @Test
    void anEditedCertificateIsKept() throws IOException {
        assertDone("certify", LEVEL, "-o", folder);
        edit(folder.resolve("witnesses.csv"));
        assertKeeps(folder.resolve("witnesses.csv"), "certify", LEVEL, "-o", folder);
    }

    @Test
    void theJUnitFileReplacesNeitherTheExperimentNorTheBaseline() throws IOException {
        Path sweep = file("sweep.toml", SWEEP);
        Path out = folder.resolve("out");
        assertDone("check", sweep, "--baseline", folder, "--update", "-o", out);
        for (Path input : List.of(sweep, folder.resolve("baseline.json"), out.resolve("runs.csv"))) {
            assertKeeps(input, "check", sweep, "--baseline", folder, "-o", out, "--junit", input, "--overwrite");
        }
        Path theirs = file("theirs.xml", "<testsuite/>");
        assertKeeps(theirs, "check", sweep, "--baseline", folder, "-o", out, "--junit", theirs);
    }

    @Test
    void twoExperimentsOfOneNameDoNotShareAFolder() throws IOException {
        Path out = folder.resolve("pvsbench-results-sweep");
        Path first = file("a/sweep.toml", SWEEP);
        Path second = file("b/sweep.toml", SWEEP);
        assertDone("run", first, "--no-report", "-o", out);

        assertKeeps(out.resolve("results.json"), "run", second, "--no-report", "-o", out);
        assertThat(OutputFolder.defaultFor(new Owner("sweep", first, SWEEP), folder))
                .isEqualTo(out);
        assertThat(OutputFolder.defaultFor(new Owner("sweep", second, SWEEP), folder))
                .hasFileName("pvsbench-results-sweep-2");

        Files.delete(first);
        assertThat(CommandRun.of("run", second, "--no-report", "-o", out).err()).contains("Resuming");
    }

    @Test
    void aResumeKeepsAnAddedColumnAndAnEditedCell() throws IOException {
        Object[] run = {"run", file("sweep.toml", SWEEP), "--no-report", "-o", folder.resolve("out")};
        assertDone(run);
        Path runs = folder.resolve("out/runs.csv");
        List<String> lines = Files.readAllLines(runs);
        String annotated = lines.get(0) + ",Note\n" + lines.get(1) + ",mine\n";
        Files.writeString(runs, annotated + ",,,\r\n");

        assertDone(run);
        assertThat(runs).hasContent(annotated);

        file("sweep.toml", "seeds = [2]\n" + SWEEP);
        assertKeeps(runs, run);

        file("sweep.toml", SWEEP);
        Files.writeString(runs, annotated.replaceFirst(",portal-flood,", ",renamed,"));
        assertKeeps(runs, run);
    }

    @Test
    void anEditedTableIsNotDrawnOver() throws IOException {
        Path out = folder.resolve("out");
        assertDone(
                "compare",
                TestFiles.smallCase("zigzag.prt"),
                "-g",
                "portal-flood",
                "--no-warm-up",
                "--no-certify",
                "-o",
                out);
        Path table = out.resolve("tables/zigzag/summary.tex");
        edit(table);

        assertKeeps(table, "report", out);
    }
}
