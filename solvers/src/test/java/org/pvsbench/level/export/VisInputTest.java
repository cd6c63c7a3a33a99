package org.pvsbench.level.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pvsbench.export.PvsWriter;
import org.pvsbench.level.Levels;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Horseshoe;
import org.pvsbench.testing.TestFiles;

class VisInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theAnswerForPortalsAloneComesBackByCell(VisInput.Tool tool) throws IOException {
        Path bsp = folder.resolve("bare.bsp");
        VisInput.write(Scene.ofPortals("bare", Horseshoe.scene().graph()), bsp, tool);
        assertThatThrownBy(() -> VisInput.readAnswer(bsp, 3)).hasMessageContaining("holds no PVS");

        VisibilityMatrix answer = Horseshoe.matrix("101", "110", "001");
        putAnswer(answer, bsp);
        assertThat(VisInput.readAnswer(bsp, 3)).isEqualTo(answer);
        assertThatThrownBy(() -> VisInput.readAnswer(bsp, 4)).hasMessageContaining("holds 3 cells");
    }

    @ParameterizedTest
    @EnumSource
    void aPairMadeFromPortalsAloneOpensAsThosePortalsAndNeverAsItsStandInTree(VisInput.Tool tool) throws IOException {
        Scene bare = Levels.open(TestFiles.smallCase("zigzag.prt").toString());
        Path bsp = folder.resolve("bare.bsp");
        VisInput.write(bare, bsp, tool);
        VisibilityMatrix answer = Horseshoe.matrix("1110", "1111", "1111", "0111");
        putAnswer(answer, bsp);

        Scene pair = Levels.open(bsp.toString());
        assertThat(pair.graph().portals()).hasSameSizeAs(bare.graph().portals());
        assertThat(pair.geometry()).isEmpty();
        assertThat(pair.warnings()).isEmpty();
        assertThat(pair.storedPvs()).contains(answer);

        Files.delete(VisInput.portalFileBeside(bsp));
        assertThatThrownBy(() -> Levels.open(bsp.toString())).hasMessageContaining("exported from portals alone");
    }

    /** As a vis compiler would. */
    private static void putAnswer(VisibilityMatrix answer, Path bsp) throws IOException {
        BspSource source = BspSource.ofBits(CompiledLevel.read(new BspFile(bsp.toString(), Files.readAllBytes(bsp))));
        Scene numbered = new Scene(
                "numbered",
                new PortalGraph(source.cellCount(), List.of()),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(source),
                Map.of(),
                List.of());
        PvsWriter.write(numbered, answer, bsp);
    }
}
