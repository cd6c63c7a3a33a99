package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.results.scene.MeshArchive;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.matrix.Row;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

/** In {@code ties.obj} triangles 0, 2 and 3 are visible, of areas 2, 2 and 0.08; 1 has no area, and 4, of 0.02, is hidden. */
class MeshCommandsTest {
    private static final Path TIES = TestFiles.smallCase("meshes/ties.obj");

    @TempDir
    Path folder;

    @Test
    void anAnswerIsScoredByTrianglesObjectsAreaAndPixels() throws IOException {
        CommandRun compare = compare(TIES, "-g", answer("3 4"), "-g", "portal-flood", "-g", "shaft-cull");

        assertThat(compare.status()).as(compare.err()).isZero();
        assertThat(compare.out()).contains("1 view cell, 5 triangles in 5 objects", "Errors are proven", "  exact");
        assertThat(row("portal-flood").status()).isEqualTo(Status.SKIPPED);
        assertThat(row("portal-flood").reason()).contains("portals");
        Run run = row("external");
        assertThat(run.proven()).isEqualTo(new Run.Proven(2, 1, 0, 0, 3, 0, 2, null));
        assertThat(run.byObjects()).isEqualTo(new Run.ByObjects(2, 3, 2, 1, 0, 0));
        Run.ByArea area = Objects.requireNonNull(run.byArea());
        assertThat(new double[] {area.referenceArea(), area.missedArea(), area.extraArea()})
                .containsExactly(new double[] {4.08, 4, 0.02}, within(1e-12));
        assertThat(Objects.requireNonNull(run.pixels()).pixelErrorMax()).isBetween(0.01, 0.1);
        assertThat(results().worstView(run)).isPresent();
        assertThat(row("shaft-cull").pixels()).isEqualTo(new Run.Pixels(0, 0.0, 0));
        assertThat(results().scene(level()).orElseThrow().hash()).isEqualTo(level().hash());
    }

    @Test
    void whatATrialFindsIsFollowedUpAndAllAreScoredAgain() throws IOException {
        compare(TIES, "--certify-work", 0, "-g", answer("4"), "--reference", "shaft-cull");

        assertThat(results().bounds(level()).orElseThrow().upper().sees(0, 4)).isFalse();
        assertThat(Objects.requireNonNull(row("external").proven()).provenExtraPairs())
                .isEqualTo(1);
    }

    @Test
    void withoutAProofTheReferenceIsWhatOurSamplersConfirm() throws IOException {
        CommandRun compare = compare(TIES, "--no-certify", "-g", answer("4") + ",guarantee=sampled");

        assertThat(compare.out()).contains("the union of all that was confirmed, a lower bound");
        assertThat(level().referenceGuarantee()).isEqualTo(Guarantee.SAMPLED);
        assertThat(results().reference(level()).orElseThrow().targetsOf(0)).isEqualTo(Row.of(0, 2, 3));
        assertThat(results().runs()).noneMatch(Run::isReference);
    }

    @Test
    void aSamplerThatPassesTheUpperBoundIsShownItsRay() throws IOException {
        CommandRun compare = compare(TIES, "--plugin", Rigged.pluginIn(folder, Credulous.class), "-g", "credulous");

        assertThat(compare.err()).contains("cell 0 sees triangle 4 along the ray from -0.5,0.0,0.0", "which is false");
        assertThat(results().reference(level()).orElseThrow().sees(0, 4)).isFalse();
    }

    @Test
    void aResumedRunScoresItsEarlierTrialsAgainstWhatANewOneFinds() throws IOException {
        String text = "levels = ['" + TIES.toAbsolutePath() + "']\nwarm_up = false\nmeasure_memory = false\n"
                + "certify_work = 0\nreference = 'external:pvs=none.txt'\n";
        Path experiment = folder.resolve("a.toml");
        Files.writeString(folder.resolve("none.txt"), "\n");
        Files.writeString(folder.resolve("two.txt"), "0 3\n");
        for (String answer : List.of("none.txt", "two.txt")) {
            Files.writeString(experiment, text + "[[generator]]\nname = 'external'\npvs = '" + answer + "'");
            assertThat(CommandRun.of("run", experiment, "--no-report", "-o", folder.resolve("out"))
                            .status())
                    .isZero();
        }

        assertThat(results().runs())
                .extracting(run -> Objects.requireNonNull(run.proven()).provenMissedPairs())
                .containsExactly(2L, 0L);
    }

    @Test
    void whatACellSeesIsSolvedAndExported() throws IOException {
        Path seen = folder.resolve("seen.txt");
        Path part = folder.resolve("part.obj");
        CommandRun.of("solve", TIES, "-o", seen);
        CommandRun.of("export", TIES, "--pvs", seen, "-o", part);

        assertThat(seen).hasContent("0 2 3");
        assertThat(Files.readAllLines(part).stream().filter(line -> line.startsWith("o ")))
                .containsExactly("o first", "o repeat", "o decal");
        assertThat(CommandRun.of("export", TIES, "--pvs", seen, "--cell", 1, "-o", part)
                        .err())
                .contains("from 0 to 0");
        assertThat(CommandRun.of("export", part, "-o", part).err()).contains("is the scene itself");
    }

    @Test
    void theArchiveKeepsEveryNumberAndShowsDamage() throws IOException {
        Path cells =
                Files.writeString(folder.resolve("a.cells"), "box 0 0 0 1 1 1\nbox 0 0 0 1 1 0 look 1 2 3 up 0 1 0");
        Scene scene =
                Levels.open("builtin:town:triangles=1", ReadOptions.DEFAULTS.with(ReadOptions.CELLS, cells.toString()));
        Path file = folder.resolve("mesh.npz");
        MeshArchive.write(scene, MeshArchive.Packing.QUICK, file);

        Scene read = MeshArchive.read(file, "town");
        assertThat(read.requireMesh().cells()).isEqualTo(scene.requireMesh().cells());
        assertThat(read.requireMesh().triangles().objectNames())
                .isEqualTo(scene.requireMesh().triangles().objectNames());
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 2000, 2008, (byte) 1);
        Files.write(file, bytes);
        assertThatThrownBy(() -> MeshArchive.read(file, "town")).isInstanceOf(BadInputException.class);
    }

    private String answer(String triangles) throws IOException {
        return "external:pvs=" + Files.writeString(folder.resolve("answer.txt"), triangles + "\n");
    }

    private CommandRun compare(Object... arguments) {
        Stream<Object> quickly =
                Stream.of("compare", "--no-warm-up", "--no-memory", "--no-report", "-o", folder.resolve("out"));
        return CommandRun.of(Stream.concat(quickly, Stream.of(arguments)).toArray());
    }

    private ResultsFolder results() throws IOException {
        return ResultsFolder.open(folder.resolve("out"));
    }

    private StoredLevel level() throws IOException {
        return results().levels().get(0);
    }

    private Run row(String generator) throws IOException {
        return results().runs().stream()
                .filter(run -> run.generator().equals(generator))
                .findFirst()
                .orElseThrow();
    }
}
