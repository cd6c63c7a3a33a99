package org.pvsbench.level.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.export.PvsWriter;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Gallery;
import org.pvsbench.testing.Horseshoe;

/** A compiler leaves a cluster with no leaf when detail fills all of it. Here that is the last of six. */
class EmptyClusterTest {
    private static final List<String> ROWS = List.of("110000", "111110", "011110", "011111", "011111", "000111");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"IBSP38", "IBSP46"})
    void itsRowAndColumnAreReadAndWritten(String format) throws IOException {
        Scene scene = gallery(format);
        assertThat(scene.storedPvs()).contains(Horseshoe.matrix(ROWS.toArray(String[]::new)));

        VisibilityMatrix other = Horseshoe.matrix("100001", "010000", "001000", "000100", "000010", "010001");
        Path copy = folder.resolve("copy.bsp");
        PvsWriter.write(scene, other, copy);
        assertThat(Levels.open(copy.toString()).storedPvs()).contains(other);
    }

    @ParameterizedTest
    @ValueSource(strings = {"IBSP38", "IBSP46"})
    void theLevelStillGetsAPortalFile(String format) throws IOException {
        Scene scene = gallery(format);
        PrtWriter.write(scene, PrtWriter.gameOf(scene), folder.resolve("gallery.prt"));

        Scene again = gallery(format);
        assertThat(again.facts().get("portals_from")).asString().startsWith("gallery.prt");
        assertThat(again.cellCount()).isEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource
    void itKeepsItsNumberInAMinimalPair(VisInput.Tool tool) throws IOException {
        Path pair = folder.resolve("pair.bsp");
        VisInput.write(gallery("IBSP46"), pair, tool);

        Scene again = Levels.open(pair.toString());
        assertThat(again.warnings()).isEmpty();
        assertThat(again.requireGeometry().cells()).hasSize(6);
        assertThat(again.requireGeometry().cells().get(5).corners()).isEmpty();
    }

    private Scene gallery(String format) throws IOException {
        return Levels.open(Files.write(
                        folder.resolve("gallery.bsp"), Gallery.bsp(format, ROWS).bytes())
                .toString());
    }
}
