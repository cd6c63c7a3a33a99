package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.testing.TestFiles;

class CompareCommandTest {
    /** Cell i sees cell j when they are at most two apart: 4 * 12 - 6 = 42 of the 132 pairs. */
    private static final String CORRIDOR = "builtin:corridor:cells=12";

    private static final Path ZIGZAG = TestFiles.smallCase("zigzag.prt");

    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("out");
    }

    private CommandRun compare(Object... arguments) {
        return CommandRun.of(
                Stream.concat(Stream.of("compare", "--no-warm-up", "--no-report", "--out", out()), Stream.of(arguments))
                        .toArray());
    }

    private List<Run> runs() throws IOException {
        return ResultsFolder.open(out()).runs();
    }

    @Test
    void endsWithATableAndAChartThatDoesNotOutliveItsData() throws IOException {
        CommandRun run = CommandRun.of("compare", ZIGZAG, "-g", "portal-vertex", "--no-certify", "--out", out());

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("zigzag: 4 cells", "an upper bound", "same as the reference");
        assertThat(run.out()
                        .lines()
                        .filter(line -> line.startsWith("Chart:"))
                        .map(line -> Path.of(line.substring(6).strip())))
                .singleElement()
                .matches(Files::exists);
        assertThat(ResultsFolder.open(out()).provenance().command())
                .startsWith("pvsbench compare ")
                .contains("-g portal-vertex");

        compare(ZIGZAG, "-g", "merged-flood", "--overwrite");
        assertThat(List.of("index.html", "figures/zigzag/speed-accuracy.pdf", "tables/zigzag/summary.tex"))
                .allSatisfy(stale -> assertThat(out().resolve(stale)).doesNotExist());
    }

    @Test
    void neitherAllOnesNorAllZerosComesOutBest() throws IOException {
        CommandRun run =
                compare(CORRIDOR, "--plugin", Rigged.pluginIn(folder), "-g", "rigged", "-g", "rigged:does=all-zeros");

        assertThat(runs())
                .extracting(trial -> trial.proven().provenMissedPairs() + " missed, "
                        + trial.proven().provenExtraPairs() + " extra")
                .containsExactly("0 missed, 0 extra", "0 missed, 90 extra", "42 missed, 0 extra");
        assertThat(run.out())
                .contains("reference; exact", "culls nothing, 214% extra", "not conservative: 100% missed");
        assertThat(run.out().lines().filter(line -> line.startsWith("Fastest")))
                .isNotEmpty()
                .allMatch(line -> line.endsWith(": portal-flood"));
    }

    @Test
    void withACertificateAMethodTighterThanTheReferenceIsChargedNothing() throws IOException {
        CommandRun run =
                compare(CORRIDOR, "--plugin", Rigged.pluginIn(folder), "--reference", "rigged", "-g", "portal-flood");

        assertThat(runs().get(1).requireScores().missedFaces()).isPositive();
        assertThat(runs().get(1).proven()).isEqualTo(new Run.Proven(0, 0, 0, 0, 42, null, 0, 0L));
        assertThat(run.out()).containsPattern("portal-flood +[0-9.]+ +42 +0 +0 +0 +0% +0 +\\d+ +exact");
    }

    @Test
    void theWorstViewIsSavedOnlyWhereAPixelIsWrong() throws IOException {
        compare(CORRIDOR, "--plugin", Rigged.pluginIn(folder), "-g", "rigged:does=all-zeros");
        ResultsFolder results = ResultsFolder.open(out());

        assertThat(results.runs().get(0).pixels()).isEqualTo(new Run.Pixels(0, 0.0, 0));
        assertThat(results.worstView(results.runs().get(0))).isEmpty();
        assertThat(results.runs().get(1).pixels().pixelErrorMean()).isPositive();
        assertThat(results.runs().get(1).requireScores().missedFaces()).isPositive();
        assertThat(results.worstView(results.runs().get(1))).isPresent();
    }

    @Test
    void laddersLeaveOutWhatDoesNotFitButANamedGeneratorSaysWhatItLacks() throws IOException {
        assertThat(compare(ZIGZAG).status()).isZero();
        assertThat(runs())
                .allMatch(Run::isOk)
                .extracting(Run::generator)
                .contains("portal-vertex")
                .doesNotContain("ray-sampling");
        assertThat(runs()).filteredOn(Run::isReference).hasSize(1);

        CommandRun named = compare(ZIGZAG, "-g", "ray-sampling", "--overwrite");
        assertThat(named.status()).isZero();
        assertThat(named.out()).contains("skipped: ray-sampling needs the walls");
        assertThat(runs()).extracting(Run::status).containsExactly(Status.OK, Status.SKIPPED);
        assertThat(out().resolve("trials").toFile().list()).hasSize(3);
    }

    @Test
    void anEarlierResultIsNeverOverwrittenUnasked() throws IOException {
        compare(ZIGZAG, "-g", "portal-vertex");
        String before = Files.readString(out().resolve("runs.csv"));

        CommandRun again = compare(ZIGZAG, "-g", "merged-flood");

        assertThat(again.status()).isEqualTo(2);
        assertThat(again.err()).contains("--overwrite");
        assertThat(out().resolve("runs.csv")).hasContent(before);
        assertThat(List.of(OutputFolder.makeNew(folder), OutputFolder.makeNew(folder)))
                .containsExactly(folder.resolve("pvsbench-results"), folder.resolve("pvsbench-results-2"));
    }

    @Test
    void overwritingSparesFilesThatAreNotOurs() throws IOException {
        Path own = Files.createDirectories(out().resolve("levels/castle")).resolve("keep_0123456789.pvs");
        Files.writeString(own, "mine");
        compare(ZIGZAG, "-g", "portal-vertex", "--overwrite");
        assertThat(own).hasContent("mine");
    }

    @Test
    void filesOfTheUsersThatEndInTenDigitsAreNotTakenForOurs() throws IOException {
        Path map = Files.createDirectories(out().resolve("levels/castle_1700000000"))
                .resolve("castle.map");
        Path notes = Files.createDirectories(out().resolve("trials")).resolve("notes_1700000000.json");
        Files.writeString(map, "mine");
        Files.writeString(notes, "{}");

        assertThat(compare(ZIGZAG, "-g", "portal-vertex").err()).contains("--overwrite");
        assertThat(out().toFile().list()).containsOnly("levels", "trials");
        assertThat(compare(ZIGZAG, "-g", "portal-vertex", "--overwrite").status())
                .isZero();
        assertThat(map).hasContent("mine");
        assertThat(notes).hasContent("{}");
    }

    @Test
    void withoutACertificateAVerdictClaimsNothingOfTheTruth() throws IOException {
        CommandRun run = compare(
                ZIGZAG,
                "--no-certify",
                "--plugin",
                Rigged.pluginIn(folder),
                "-g",
                "rigged",
                "-g",
                "rigged:does=all-zeros");

        assertThat(run.out())
                .contains(
                        "  conservative against the reference, but culls nothing, 20% extra",
                        "  not conservative against the reference: 100% missed");
    }

    @Test
    void undecidedPairsWidenAVerdict() throws IOException {
        CommandRun run = compare("builtin:rooms:cells=60", "--certify-work", 0, "-g", "portal-flood");

        assertThat(runs().get(0).proven().provenExtraPairs()).isZero();
        assertThat(run.out()).containsPattern("reference; conservative, 0% to [0-9.]+% extra");
    }

    @Test
    void aGuaranteeThatTheCertificateRefutesIsReported() throws IOException {
        Path blind = folder.resolve("blind.pvs");
        MatrixFiles.write(new MatrixBuilder(12).build(), blind);

        assertThat(compare(CORRIDOR, "-g", "external:guarantee=conservative,pvs=" + blind)
                        .err())
                .contains("is declared conservative, but lacks 42 pairs that have a line of sight");
        assertThat(compare(CORRIDOR, "--overwrite", "-g", "external:pvs=" + blind)
                        .err())
                .doesNotContain("declared");
    }

    @Test
    void oneFileIsNotScoredForTwoLevelsOfOneName() throws IOException {
        MatrixFiles.write(new MatrixBuilder(4).build(), folder.resolve("zigzag.pvs"));
        Path twin = Files.copy(TestFiles.smallCase("hairline.prt"), folder.resolve("zigzag.prt"));

        assertThat(compare(ZIGZAG, twin, "-g", "external:pvs=" + folder + "/{level}.pvs")
                        .err())
                .contains("two levels are named 'zigzag'");
    }

    @Test
    void aPairThatTheReferenceLacksIsReportedWithItsLine() throws IOException {
        Path blind = folder.resolve("blind.pvs");
        CommandRun.of("solve", ZIGZAG, "--plugin", Rigged.pluginIn(folder), "-g", "rigged:does=all-zeros", "-o", blind);

        CommandRun run = compare(
                ZIGZAG, "-g", "guided-lines:lines=1000", "--reference", "external:guarantee=conservative,pvs=" + blind);

        assertThat(run.err())
                .containsPattern("found 10 pairs .* cell \\d sees cell \\d along the line from [-0-9.,]+ to ");
        assertThat(runs().get(0).requireWork().seconds()).isNull();
    }

    @Test
    void aGeneratorThatThrowsFailsAlone() throws IOException {
        CommandRun run =
                compare(ZIGZAG, "--plugin", Rigged.pluginIn(folder), "-g", "rigged:does=throw", "-g", "portal-vertex");

        assertThat(run.status()).isEqualTo(1);
        assertThat(runs()).extracting(Run::status).containsExactly(Status.OK, Status.FAILED, Status.OK);
        assertThat(runs().get(1).reason()).contains("as ordered");
    }

    @Test
    void levelsOfOneNameStayApart() throws IOException {
        compare(
                ZIGZAG,
                Files.copy(TestFiles.smallCase("hairline.prt"), folder.resolve("zigzag.prt")),
                "-g",
                "portal-flood");
        assertThat(runs())
                .extracting(run -> run.level() + " " + run.requireScores().visiblePairs())
                .containsExactly("zigzag 10", "zigzag-2 12");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -g          | ray-samplin            | did you mean 'ray-sampling'?
            -g          | ray-sampling:ray=16    | did you mean 'rays'?
            -g          | ray-sampling:rays=0    | rays must be a whole number from 1
            -g          | ray-sampling:rays      | expected key=value
            -g          | merged-flood:symetric=true | did you mean 'symmetric'?
            -g          | external               | either 'command'
            --reference | id-buffer              | the reference cannot run: id-buffer needs the walls
            --threads   | 0                      | --threads must be from 1
            --plugin    | absent.jar             | no such plug-in jar
            --plugin    | pom.xml                | not a jar
            """)
    void aSlipGetsOneMessageAndWritesNothing(String option, String value, String message) {
        CommandRun run = compare(ZIGZAG, option, value);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err().lines()).singleElement().asString().contains(message);
        assertThat(out()).doesNotExist();
    }
}
