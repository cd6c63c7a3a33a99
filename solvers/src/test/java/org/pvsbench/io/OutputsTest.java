package org.pvsbench.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputsTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("out.txt");
    }

    private static void write(Path file, String text, Appraisal appraisal, boolean force) throws IOException {
        try (Outputs outputs = new Outputs(force, "--force")) {
            outputs.claim(file, earlier -> appraisal);
            WholeFile.writeText(file, text);
        }
    }

    private static void write(Path file, String text) throws IOException {
        write(file, text, Appraisal.PRECIOUS, false);
    }

    @Test
    void replacesItsOwnOutputHoweverOftenWithoutTheReceiptsGrowing() throws IOException {
        for (int version = 0; version < 40; version++) {
            write(file, "version " + version);
        }
        assertThat(file).hasContent("version 39");
        assertThat(Files.readAllLines(folder.resolve(".pvsbench-written"))).hasSizeLessThan(20);
    }

    @Test
    void aFileThatComesOutAsItOnceWasGetsItsReceiptAgain() throws IOException {
        for (int version = 0; version < 40; version++) {
            write(file, "version " + version);
            write(file, "as usual");
        }
        assertThat(file).hasContent("as usual");
    }

    @Test
    void keepsAForeignFileUnlessForcedOrNothingIsLost() throws IOException {
        Files.writeString(file, "mine");
        assertThatThrownBy(() -> write(file, "new")).hasMessageStartingWith(file + ": exists");
        assertThat(folder.toFile().list()).containsExactly("out.txt");

        write(file, "forced", Appraisal.PRECIOUS, true);
        Files.writeString(file, "edited");
        write(file, "edited and more", Appraisal.NOTHING_TO_LOSE, false);
        assertThat(file).hasContent("edited and more");
    }

    @Test
    void keepsAnEditedOutputEvenIfItLooksLikeOurs() throws IOException {
        Files.writeString(file, "from an earlier release");
        write(file, "ours", Appraisal.LOOKS_OURS, false);
        Files.writeString(file, "Ours");

        assertThatThrownBy(() -> write(file, "new", Appraisal.LOOKS_OURS, false))
                .hasMessageContaining("has been changed since");
        assertThat(file).hasContent("Ours");
    }

    @Test
    void aFileWithNoReceiptMayBeWrittenAgainOnlyAsItIs() throws IOException {
        Files.writeString(file, "same");
        assertThatThrownBy(() -> write(file, "other", Appraisal.MAY_COME_OUT_SAME, false))
                .isInstanceOf(BadInputException.class);
        write(file, "same", Appraisal.MAY_COME_OUT_SAME, false);
        write(file, "other");
        assertThat(file).hasContent("other");
    }

    @Test
    void keepsAFileThatAppearsDuringTheWork() throws IOException {
        try (Outputs outputs = new Outputs(false, "")) {
            outputs.claim(file);
            Files.writeString(file, "mine");
            assertThatThrownBy(() -> WholeFile.writeText(file, "new")).isInstanceOf(BadInputException.class);
            WholeFile.delete(file);
        }
        assertThat(file).hasContent("mine");
    }

    @Test
    void anInputIsKeptEvenIfForced() throws IOException {
        try (Outputs outputs = new Outputs(true, "--force")) {
            outputs.protect(folder.resolve("sub/../out.txt"), "the baseline");
            assertThatThrownBy(() -> outputs.claim(file)).hasMessageContaining("is the baseline");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writesThroughLinksAndRespectsPermissions() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), file.getFileName());
        write(link, "first");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        write(link, "second");
        assertThat(link).isSymbolicLink();
        assertThat(Files.getPosixFilePermissions(file)).hasSize(2);

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assertThatThrownBy(() -> write(link, "third", Appraisal.PRECIOUS, true))
                .hasMessageStartingWith(link + ": is read-only");
        assertThat(file).hasContent("second");
    }

    @Test
    void clearsAbandonedDraftsButNoLiveOne() throws IOException {
        Path abandoned = Files.writeString(folder.resolve("." + UUID.randomUUID() + ".part"), "half");
        Path download = Files.writeString(folder.resolve(".my-own-big-new-download.part"), "half");

        WholeFile.write(folder.resolve("live.txt"), out -> write(file, "meanwhile"));

        assertThat(abandoned).doesNotExist();
        assertThat(download).exists();
        assertThat(folder.resolve("live.txt")).exists();
    }

    @Test
    void aFolderIsRefusedBeforeTheWorkIfOneOfItsFilesWasEdited() throws IOException {
        Path figure = folder.resolve("figures/chart.tex");
        try (Outputs outputs = new Outputs(false, "")) {
            outputs.claimFolder(folder, name -> true, earlier -> Appraisal.PRECIOUS);
            WholeFile.writeText(figure, "drawn");
        }
        Files.writeString(figure, "improved");

        try (Outputs outputs = new Outputs(false, "")) {
            outputs.claimFolder(folder, name -> !name.startsWith("figures"), earlier -> Appraisal.PRECIOUS);
            assertThatThrownBy(() -> outputs.claimFolder(folder, name -> true, earlier -> Appraisal.PRECIOUS))
                    .hasMessageStartingWith(figure + ": has been changed");
        }
    }
}
