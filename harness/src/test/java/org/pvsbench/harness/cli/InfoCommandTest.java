package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.testing.Gallery;
import org.pvsbench.testing.TestFiles;

class InfoCommandTest {
    private final Path folder;
    private final Path level;

    InfoCommandTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        level = Files.write(
                folder.resolve("gallery.bsp"),
                Gallery.bsp("BSP29", Gallery.OPAQUE_WATER).bytes());
    }

    @Test
    void oneLevelIsAJsonObject() throws IOException {
        JsonNode info = new ObjectMapper()
                .readTree(CommandRun.of("info", level, "--json").out());
        assertThat(info.get("cells").intValue()).isEqualTo(5);
        assertThat(info.get("portals").intValue()).isEqualTo(2);
        assertThat(info.get("stored_pairs").intValue()).isEqualTo(6);
        assertThat(info.get("liquids_block_sight").booleanValue()).isTrue();
    }

    @Test
    void theUserCanOverruleLiquidsAndDetail() {
        assertThat(CommandRun.of("info", level, "--liquids", "open", "--detail", "solid")
                        .out())
                .containsPattern("liquids block sight +no")
                .containsPattern("cells +6");
    }

    @Test
    void aBadLevelInAFolderDoesNotHideTheOthers() throws IOException {
        Files.copy(TestFiles.smallCase("cut-short.prt"), folder.resolve("cut.prt"));
        CommandRun run = CommandRun.of("info", folder, "--json");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("cut.prt: line 6: the file is cut short");
        assertThat(new ObjectMapper().readTree(run.out()).get(0).get("name").asText())
                .isEqualTo("gallery");
    }

    @Test
    void warningsGoToStandardError() throws IOException {
        Files.copy(TestFiles.smallCase("zigzag.prt"), folder.resolve("gallery.prt"));
        CommandRun run = CommandRun.of("info", level);
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("warning", "another compile");
        assertThat(run.out()).doesNotContain("another compile");
    }

    @Test
    void withNoLevelItListsTheBuiltInOnes() {
        assertThat(CommandRun.of("info").out()).contains("builtin:rooms", "builtin:corridor", "balance=");
        assertThat(CommandRun.of("info", "builtin:corridor", "--compile", "balance=2")
                        .out())
                .contains("balance=2");
    }

    @Test
    void norDoesADamagedOrMissingArchive() throws IOException {
        Files.writeString(folder.resolve("bad.pk3"), "not a ZIP file");
        CommandRun run = CommandRun.of("info", folder.resolve("missing.pak"), folder);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(2).contains("missing.pak: no such file", "bad.pk3: not a whole ZIP");
        assertThat(run.out()).contains("gallery");
    }
}
