package org.pvsbench.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

class DocumentationExampleTest {
    @Test
    void theLibraryExampleCountsWhatItSays() {
        Scene scene = Levels.open("builtin:corridor:cells=10");
        VisibilityMatrix pvs = Spec.parse("portal-flood").run(scene).matrix();

        assertThat(pvs.pairCount()).isEqualTo(34);
    }
}
