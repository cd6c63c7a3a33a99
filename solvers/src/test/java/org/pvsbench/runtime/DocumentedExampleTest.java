package org.pvsbench.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class DocumentedExampleTest {
    @Test
    void theExampleRuns() {
        String file = TestFiles.smallCase("baffles.map").toString();

        Scene scene = Levels.open(file);
        VisibilityMatrix pvs = Spec.parse("portal-flood").run(scene).matrix();
        RuntimeLevel level = RuntimeLevel.of(scene.requireGeometry()).withPvs(pvs);
        Tracker player = level.newTracker();

        Vector3d eye = new Vector3d(64, 64, 32);
        Vector3d monster = new Vector3d(960, 64, 32);
        boolean inSight = level.sees(player.moveTo(eye), level.cellAt(monster));

        Matrix4d view = new Matrix4d().perspective(Math.PI / 2, 16 / 9.0, 1, 8192);
        view.lookAt(eye, monster, new Vector3d(0, 0, 1));
        BitSet toDraw = level.facesToDraw(eye, view);
        BitSet toTest = level.collisionFaces(eye, new Vector3d(64, 64, 8), 16);

        assertThat(inSight).isFalse();
        assertThat(toTest.cardinality()).isEqualTo(1);
        assertThat(toDraw.cardinality())
                .isPositive()
                .isLessThan(scene.requireGeometry().faces().size());
    }

    @Test
    void theManualShowsThisExample() throws IOException {
        String example = Files.readString(Path.of("../docs/run-time.md")).split("```java|```", -1)[1];
        assertThat(Files.readString(Path.of("src/test/java/org/pvsbench/runtime/DocumentedExampleTest.java")))
                .containsIgnoringWhitespaces(example);
    }
}
