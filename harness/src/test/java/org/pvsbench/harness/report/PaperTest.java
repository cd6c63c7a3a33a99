package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.harness.cli.CommandRun;

/** From results to the figures and tables that a paper's file asks for. */
class PaperTest {
    private static final String TEASER = "[[figure]]\nname = 'teaser'\n";

    private final MadeUpResults results = new MadeUpResults();

    @TempDir
    Path folder;

    /** At its dearer setting, "ours" takes half the time of "theirs", and misses 2 or 4 points fewer, give or take the seed. */
    @BeforeEach
    void addTrials() {
        for (int level = 1; level <= 2; level++) {
            results.level("level" + level, 100, null);
            for (int seed = 1; seed <= 6; seed++) {
                results.add("ours", "rays=1", 0.1, 1, 0).seed = seed;
                results.add("ours", "rays=2", 1.0 * level, 100 + 10 * seed, 0).seed = seed;
                results.add("theirs", "", 2.0 * level, 100 + 11 * seed + 20 * level, 0).seed = seed;
                results.add("loose", "", 0.01, 0, 500).seed = seed;
            }
        }
    }

    private CommandRun report(String paper) throws IOException {
        Path file = Files.writeString(folder.resolve("paper.toml"), paper);
        return CommandRun.of("report", results.writeTo(folder.resolve("results")), "--paper", file);
    }

    @Test
    void aTeaserHasOnlyWhatWasAskedFor() throws IOException {
        CommandRun run = report("""
                series = ['theirs', 'ours']
                names = { ours = 'Ours & more', level2 = 'Second' }
                colours = { ours = '#123456' }
                [[figure]]
                name = 'teaser'
                highlight = 'ours'
                levels = 'level2'
                """);

        assertThat(run.err()).isEmpty();
        assertThat(folder.resolve("figures/teaser.tex"))
                .content()
                .contains("on Second", "pvs123456, line width=1.8pt")
                .containsSubsequence("{theirs}", "{Ours \\& more}")
                .doesNotContain("loose", "Pareto", "panel1");
        assertThat(folder.resolve("index.html")).doesNotExist();
    }

    @Test
    void aTableMarksTheBestAndWhatTheSeedsCannotTellFromIt() throws IOException {
        report("""
                [[table]]
                name = 'several'
                measures = ['time', 'wrong', 'size']
                levels = 'level1'
                [[table]]
                name = 'one'
                measures = 'missed'
                intervals = false
                seconds = 0.5
                """);

        assertThat(folder.resolve("tables/several.md"))
                .content()
                .contains(
                        "| ours | 1 s | **13.5% \\[11, 16\\]** | 0 B |",
                        "| theirs | 2 s | **15.9% \\[13.1, 18.6\\]** | 0 B |",
                        "| loose | **10 ms** | 50% | 0 B |",
                        "ours at rays=2");
        assertThat(folder.resolve("tables/one.md"))
                .content()
                .contains(
                        "finished: theirs.",
                        "| Method | level1 | level2 |",
                        "| ours | 0.1% | 0.1% |\n| loose | **0%** | **0%** |");
    }

    @Test
    void aDifferenceIsPairedBySeedAtASettingThatItsErrorsDidNotChoose() throws IOException {
        CommandRun run =
                report("[[difference]]\nname = 'gain'\nseries = ['ours', 'theirs']\nmeasures = ['missed', 'time']");

        assertThat(run.out())
                .contains("Over these 2 levels, ours differs from theirs in missed pairs by −3.35 percentage points"
                        + " (95% interval −3.6 to −3.1, from 6 pairs of trials).");
        assertThat(folder.resolve("tables/gain-claim.tex")).content().contains("$-$3.35", "95\\%");
        assertThat(folder.resolve("tables/gain.md"))
                .content()
                .contains("| level1 | 13.5% | 15.9% | −2.35 \\[−2.6, −2.1\\] |", "| level2 | 2 s | 4 s | 0.5 |");
    }

    @Test
    void optionsAskForTheSameWithoutAFile() throws IOException {
        Path out = folder.resolve("out");

        CommandRun run = CommandRun.of(
                "report",
                results.writeTo(folder.resolve("results")),
                "--out",
                out,
                "--level",
                "level1",
                "--series",
                "ours",
                "--series",
                "theirs",
                "--rename",
                "ours",
                "A=1, B",
                "--setting",
                "ours",
                "rays=1.0",
                "--y",
                "wrong",
                "--table",
                "time",
                "--difference",
                "theirs",
                "ours",
                "--front");

        assertThat(run.out()).contains("On level1, theirs needs 20 times the wall-clock time of A=1, B");
        assertThat(out.resolve("figures/custom.tex")).content().contains("Wrong pairs", "Pareto");
        assertThat(out.resolve("tables/methods.md")).content().contains("| A=1, B | **100 ms** |");
        assertThat(folder.resolve("results/figures")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            serie = 'ours'                     | line 3: unknown key 'serie'
            y = ['mised']                      | line 3: unknown measure 'mised'; did you mean 'missed'
            series = 'our'                     | cannot make 'teaser': unknown series 'our'
            levels = 'level3'                  | unknown level 'level3'
            y = 'memory'                       | none of its trials has the measure 'memory'
            x = 'threads'                      | no series ran on several counts of threads
            [colours];ours = 'red'             | line 4: write a colour as six hexadecimal digits
            [settings];ours = 'rays=3'         | ours has no setting 'rays=3'; it has rays=1; rays=2
            [[table]];name = '../x'            | line 4: give it a name for its files
            [[table]];name = 'teaser'          | the name 'teaser' is used twice
            [[difference]];name = 'gain'       | a difference takes two series
            """)
    void aSlipGetsOneMessageAndNoFile(String lines, String message) throws IOException {
        CommandRun run = report(TEASER + lines.replace(';', '\n'));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("paper.toml", message);
        assertThat(folder.resolve("figures")).doesNotExist();
    }

    @Test
    void theExamplesFileCanBeRead() throws IOException {
        assertThat(PaperFile.read(Path.of("../examples/paper/paper.toml")).requests())
                .extracting(Request::name)
                .allSatisfy(name -> assertThat(Path.of("../examples/paper/paper.tex"))
                        .content()
                        .contains("/" + name + "}"));
    }
}
