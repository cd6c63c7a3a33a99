package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.harness.cli.CommandRun;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;

/** Several folders in one report, and in one pack. */
class GatheringTest {
    private static final String LEVEL = "builtin:rooms:cells=30";

    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    private ResultsFolder gathered(Path... folders) throws IOException {
        return Gathering.of(List.of(folders), folder.resolve("out"), notes::add);
    }

    private Path compare(String name, String... options) {
        Stream<Object> fixed = Stream.of(
                "compare",
                LEVEL,
                "-g",
                "guided-lines:lines=50",
                "--no-warm-up",
                "--no-report",
                "--out",
                folder.resolve(name));
        assertThat(CommandRun.of(Stream.concat(fixed, Stream.of(options)).toArray())
                        .status())
                .isZero();
        return folder.resolve(name);
    }

    private Path madeUp(String name, StoredLevel.Bracket bracket, Consumer<MadeUpResults.Trial> change)
            throws IOException {
        MadeUpResults results = new MadeUpResults().level("one", 100, bracket);
        change.accept(results.add("rays", "", 1.0, 100, 0));
        return results.writeTo(folder.resolve(name));
    }

    @Test
    void aCoAuthorsTrialsAreScoredAgainstTheBetterBasisAndPackedAsSuch() throws IOException {
        Path theirs = compare("theirs", "--no-certify", "--reference", "portal-flood:clip=none");
        Path ours = compare("ours", "--certify");

        ResultsFolder both = gathered(theirs, ours);

        List<Run> sampler = both.runs().stream()
                .filter(run -> run.label().equals("guided-lines"))
                .toList();
        assertThat(both.levels()).hasSize(1);
        assertThat(sampler).hasSize(2).extracting(Run::trial).doesNotHaveDuplicates();
        assertThat(sampler.get(0).counts()).isEqualTo(sampler.get(1).counts());
        assertThat(sampler.get(0).proven().provenMissedPairs()).isPositive();
        assertThat(both.runs())
                .filteredOn(Run::isReference)
                .extracting(Run::parameters)
                .containsExactly("clip=source");
        assertThat(both.matrix(sampler.get(1)).orElseThrow())
                .isEqualTo(both.matrix(sampler.get(0)).orElseThrow());

        Path pack = folder.resolve("pack.zip");
        assertThat(CommandRun.of("pack", theirs, ours, "-o", pack).err()).isEmpty();
        try (FileSystem zip = FileSystems.newFileSystem(pack);
                Stream<Path> files = Files.walk(zip.getPath("/"))) {
            assertThat(files.filter(Files::isRegularFile).map(Path::toString))
                    .containsExactlyInAnyOrder("/README.txt", "/results/results.json", "/results/runs.csv");
            ResultsFolder packed = ResultsFolder.open(zip.getPath("results"));
            assertThat(packed.runs()).isEqualTo(both.runs());
            assertThat(packed.provenances()).hasSize(2);
        }
    }

    @Test
    void levelsAreMatchedByHashAndNeverByName() throws IOException {
        MadeUpResults theirs = new MadeUpResults();
        theirs.level("renamed", "hash of one", 100, null).add("rays", "", 9.0, 100, 0).cpu = "Beta";
        theirs.level("one", "recompiled", 100, null).add("rays", "", 9.0, 300, 0).cpu = "Beta";

        ResultsFolder both = gathered(madeUp("ours", null, trial -> {}), theirs.writeTo(folder.resolve("theirs")));

        assertThat(Study.of(both.levels(), both.runs(), Clock.WALL, Selection.ALL)
                        .tried())
                .extracting(setting -> setting.level().name(), Setting::fullName)
                .containsExactly(
                        tuple("one", "rays, machine 1"),
                        tuple("one", "rays, machine 2"),
                        tuple("one (folder 2)", "rays, machine 2"));
        assertThat(notes).singleElement().asString().contains("another scene");
    }

    @Test
    void whatCannotBeScoredAlikeIsShownApart() throws IOException {
        Path certified = madeUp(
                "ours",
                new StoredLevel.Bracket(800, 800, List.of()),
                trial -> trial.proven = new Run.Proven(1, 0, 0, 0, 800, null, 0, null));

        assertThat(gathered(certified, madeUp("theirs", null, trial -> {})).runs())
                .extracting(Run::level)
                .containsExactly("one", "one (folder 2)");
        assertThat(notes).singleElement().asString().contains("shown apart");
    }

    @Test
    void aCopyAddsNoEvidenceAndOtherCodeUnderOneLabelIsNotPooled() throws IOException {
        Path ours = madeUp("ours", null, trial -> {});

        assertThat(gathered(ours, ours, madeUp("changed", null, trial -> trial.missed = 50))
                        .runs())
                .extracting(Run::label)
                .containsExactly("rays", "rays (folder 3)");
    }
}
