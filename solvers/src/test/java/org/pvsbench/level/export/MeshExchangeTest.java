package org.pvsbench.level.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.level.Answers;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.level.mesh.CellShapes;
import org.pvsbench.matrix.Row;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class MeshExchangeTest {
    private static final String BOX = "box -1 -0.5 -0.5 0 0.5 0.5\n";
    private static final String BOX_BY_GVS = "-0.5,0,0;0.5,0.5,0.5;1,0,0;0,1,0;0,0,1;\r\n";

    private final Path folder;

    MeshExchangeTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void aSceneWrittenForGvsReadsBackTheSame() throws IOException {
        Scene scene = ties(BOX + "turned-box 1 2 3  1 2 3  20 35 0\nturned-box 0 0 0  1 2 3  0 0 30\n"
                + "rectangle 0 0 0  1 0 1  0 2 0\n");
        Path scenes = folder.resolve("scenes.txt");
        GvsWriter.write(scene, scenes);
        assertThat(Files.readString(scenes))
                .startsWith("TIES models/ties.obj\n-1 -0.5 -0.5\n1 1 1\n0 0 0\n")
                .endsWith("\n\n");
        Mesh read = Levels.open(
                        GvsWriter.modelBeside(scene, scenes).toString(),
                        ReadOptions.DEFAULTS.with(ReadOptions.CELLS, scenes.toString()))
                .requireMesh();
        assertThat(read.triangles().hash())
                .isEqualTo(scene.requireMesh().triangles().hash());
        for (int cell = 0; cell < 4; cell++) {
            assertThat(CellShapes.agree(
                            read.cells().get(cell), scene.requireMesh().cells().get(cell), 1e-12))
                    .as("cell " + cell)
                    .isTrue();
        }
    }

    @Test
    void aCellThatGvsCannotHoldIsRefused() throws IOException {
        Scene scene = ties(BOX + "turned-box 0 0 0  1 2 3  10 20 30\n");
        assertThatThrownBy(() -> GvsWriter.write(scene, folder.resolve("scenes.txt")))
                .hasMessageContaining("view cell 1");
        assertThat(folder.resolve("models")).doesNotExist();
    }

    @Test
    void theOutputOfGvsIsAnAnswerForItsOwnCellsOnly() throws IOException {
        Scene scene = ties(BOX + BOX);
        Path file = Files.writeString(folder.resolve("pvs.txt"), BOX_BY_GVS + "\r\n" + BOX_BY_GVS + "3;0;2;\r\n");
        assertThat(Answers.read(file, scene).targetsOf(0)).isEqualTo(Row.EMPTY);
        assertThat(Answers.read(file, scene).targetsOf(1)).isEqualTo(Row.of(0, 2, 3));
        assertThatThrownBy(() -> Answers.read(file, ties(BOX))).hasMessageContaining("one more than the scene has");
        assertThatThrownBy(() -> Answers.read(file, ties(BOX + "box 0 0 0 1 1 1")))
                .hasMessageContaining("line 3: view cell 1 is not the scene's");
        Files.writeString(file, BOX_BY_GVS + "0;\n" + BOX_BY_GVS + "3;0");
        assertThatThrownBy(() -> Answers.read(file, scene)).hasMessageContaining("cut short");
    }

    private Scene ties(String cells) throws IOException {
        Path file = Files.writeString(folder.resolve("a.cells"), cells);
        return Levels.open(
                TestFiles.smallCase("meshes/ties.obj").toString(),
                ReadOptions.DEFAULTS.with(ReadOptions.CELLS, file.toString()));
    }
}
