package org.pvsbench.harness.run.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.harness.run.trial.SceneCache;
import org.pvsbench.io.BadInputException;

class ExperimentFileTest {
    private static final String SAMPLE = """
            levels = ["builtin:corridor", "my maps/a.prt"]
            seeds = [1, 2, 3]

            [[generator]]
            name = "portal-flood"

            [[generator]]
            name = "ray-sampling"
            label = "rayons épars"   # rays = 0
            rays = [16, 64]
            step = ["none", 1e2]
            """;

    @TempDir
    Path folder;

    private Experiment read(byte[] bytes, File... levelFolders) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("my maps")).resolve("a.prt"), "");
        return ExperimentFile.read(
                Files.write(folder.resolve("e.toml"), bytes),
                new ExperimentFile.Overrides(Optional.empty(), Optional.empty(), List.of(), List.of(levelFolders)));
    }

    private Experiment read(String text, File... levelFolders) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8), levelFolders);
    }

    private static List<String> entriesOf(Experiment experiment) {
        return experiment.entries().stream()
                .map(entry -> entry.label() + " " + entry.method().asGiven())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels.zip", "levels.PKZ"})
    void anArchiveStandsForItsLevels(String name) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            zip.putNextEntry(new ZipEntry("maps/a.bsp"));
        }

        assertThat(read("levels = ['" + name + "']\n[[generator]]\nname = 'portal-flood'")
                        .levels())
                .map(Experiment.Level::asGiven)
                .containsExactly(name + ":maps/a.bsp");
    }

    @Test
    void threadsAreSweptAndALabelMayHoldParameters() throws IOException {
        Experiment experiment = read("""
                levels = ["builtin:corridor:cells=3"]
                threads = [1, 2]
                [[generator]]
                name = "portal-flood"
                label = "{clip} $1 {x} {symmetric}"
                clip = ["none", "source"]
                """);

        assertThat(Planner.plan(experiment, new SceneCache(), warning -> {})
                        .get(0)
                        .trials())
                .doesNotHaveDuplicates()
                .map(trial -> trial.label() + " on "
                        + trial.trial().conditions().threads() + (trial.isReference() ? "*" : ""))
                .containsExactly(
                        "none $1 {x} false on 1",
                        "none $1 {x} false on 2",
                        "source $1 {x} false on 1",
                        "source $1 {x} false on 2*");
    }

    @Test
    void listsAreSweptAndPathsAreRelativeToTheFile() throws IOException {
        Experiment experiment = read(SAMPLE);

        assertThat(entriesOf(experiment))
                .containsExactly(
                        "portal-flood portal-flood",
                        "rayons épars ray-sampling:rays=16,step=none",
                        "rayons épars ray-sampling:rays=16,step=100",
                        "rayons épars ray-sampling:rays=64,step=none",
                        "rayons épars ray-sampling:rays=64,step=100");
        assertThat(experiment.seeds()).containsExactly(1L, 2L, 3L);
        assertThat(experiment.levels().get(1).asGiven()).isEqualTo("my maps/a.prt");
        assertThat(Path.of(experiment.levels().get(1).source().location())).isEqualTo(folder.resolve("my maps/a.prt"));
    }

    @Test
    void readsTheSameAsWindowsSavesIt() throws IOException {
        String windows = "\uFEFF" + SAMPLE.replace("\n", "\r\n");
        assertThat(entriesOf(read(windows))).isEqualTo(entriesOf(read(SAMPLE)));
        assertThatThrownBy(() -> read(windows.replace("rays = [", "ray = ["))).hasMessageContaining("line 10:");
        assertThatThrownBy(() -> read(SAMPLE.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("save it as UTF-8");
    }

    @Test
    void unlabelledChoicesMakeSeriesOfTheirOwn() throws IOException {
        assertThat(read("levels = 'builtin:maze'\n[[generator]]\nname = 'id-buffer'\ncredit = ['crossed', 'hit']")
                        .entries())
                .extracting(Experiment.Entry::label)
                .containsExactly("id-buffer", "id-buffer (credit=hit)");
        assertThat(read("levels = 'builtin:maze'\n[[generator]]\nname = 'id-buffer'\nstep = ['none', 32, 64]")
                        .entries())
                .extracting(Experiment.Entry::label)
                .containsExactly("id-buffer", "id-buffer (step)", "id-buffer (step)");
    }

    @Test
    void optionalLevelsAreFoundOnTheLevelPathOrNamedAsSkipped() throws IOException {
        Experiment experiment = read(
                "optional_levels = ['a.prt', 'b.bsp', 'c/*.bsp']\n[[generator]]\nname = 'stored'",
                folder.resolve("my maps").toFile());

        assertThat(experiment.levels()).extracting(Experiment.Level::asGiven).containsExactly("a.prt");
        assertThat(experiment.skippedLevels()).containsExactly("b.bsp: not found", "c/*.bsp: not found");
    }

    @Test
    void anOptionalLevelThatIsDamagedIsNotTakenForAbsent() throws IOException {
        Files.writeString(folder.resolve("maps.pk3"), "half a download");
        assertThatThrownBy(() -> read("optional_levels = ['maps.pk3']\n" + SAMPLE))
                .hasMessageContaining("line 1:")
                .hasMessageContaining("maps.pk3");
    }

    @Test
    void aBudgetAsksForACertificateAsOnTheCommandLine() throws IOException {
        assertThat(read("certify_work = 9\n" + SAMPLE).certification())
                .isEqualTo(new Experiment.Certification(true, OptionalLong.of(9)));
        assertThat(read("certify_work = 9\ncertify = false\n" + SAMPLE)
                        .certification()
                        .isWanted())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            seeds =          | seed =            | line 2: unknown key 'seed'; did you mean 'seeds'?
            [[generator]]    | [[generators]]    | line 4: unknown key 'generators'; did you mean 'generator'?
            rays = [         | ray = [           | line 10: unknown key 'ray'; did you mean 'rays'?
            label =          | lable =           | line 9: unknown key 'lable'; did you mean 'label'?
            name = "ray      | nmae = "ray       | line 8: unknown key 'nmae'; did you mean 'name'?
            "ray-sampling"   | "ray-sample"      | line 8: unknown generator 'ray-sample'; did you mean 'ray-sampling'?
            [16, 64]         | [16, 6.5]         | line 10: rays must be a whole number
            [16, 64]         | []                | line 10: rays lists no value
            [16, 64]         | [16, 16]          | line 10: rays lists a value twice
            [16, 64]         | [[16], 64]        | line 10: rays takes text, numbers or booleans
            step =           | repeats =         | line 11: 'repeats' is a key of the whole experiment
            [1, 2, 3]        | [1, 1]            | line 2: seeds must list
            [1, 2, 3]        | [1, "two"]        | line 2: seeds must be whole numbers
            [1, 2, 3]        | [1, 2             | not valid TOML
            "portal-flood"   | “portal-flood”    | a curly quote
            my maps/a.prt    | my maps/b.prt     | b.prt: no such file
            my maps/a.prt    | my maps\\a.prt    | write a path with /
            """)
    void aSlipNamesItsLine(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(SAMPLE.replace(right, wrong)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("e.toml")
                .hasMessageContaining(message);
    }

    @Test
    void aGridTooLargeToRunIsRefusedBeforeItIsBuilt() {
        String hundred = IntStream.rangeClosed(1, 100).boxed().toList().toString();
        String grid =
                "levels = 'builtin:maze'\nseeds = %s\n[[generator]]\nname = 'ray-sampling'\nrays = %<s\npoints = %<s\nstep = %<s"
                        .formatted(hundred);
        assertThatThrownBy(() -> read(grid)).hasMessageContaining("more than 1000000 trials");
    }
}
