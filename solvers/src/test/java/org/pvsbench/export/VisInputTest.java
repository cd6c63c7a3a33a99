package org.pvsbench.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Horseshoe;

class VisInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theAnswerForPortalsAloneComesBackByCell(VisInput.Tool tool) throws IOException {
        Path bsp = folder.resolve("bare.bsp");
        VisInput.write(Scene.ofPortals("bare", Horseshoe.scene().graph()), bsp, tool);
        assertThatThrownBy(() -> VisInput.readAnswer(bsp, 3)).hasMessageContaining("holds no PVS");

        Files.delete(VisInput.portalFileBeside(bsp));
        Scene slabs = Levels.open(bsp.toString());
        VisibilityMatrix answer = Horseshoe.matrix("101", "110", "001");
        PvsWriter.write(slabs, answer, bsp);
        assertThat(VisInput.readAnswer(bsp, 3)).isEqualTo(answer);
        assertThatThrownBy(() -> VisInput.readAnswer(bsp, 4)).hasMessageContaining("holds 3 cells");
    }
}
