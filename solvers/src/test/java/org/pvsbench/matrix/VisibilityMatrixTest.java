package org.pvsbench.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pvsbench.testing.Horseshoe.matrix;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.io.BadInputException;

class VisibilityMatrixTest {
    @Test
    void countsLeaveOutTheDiagonalWhichIsAlwaysSet() {
        VisibilityMatrix a = matrix("011", "000", "010");
        VisibilityMatrix b = matrix("010", "100", "000");

        assertThat(a).isEqualTo(matrix("111", "010", "011"));
        assertThat(a.pairCount()).isEqualTo(3);
        assertThat(a.minus(b)).isEqualTo(matrix("001", "000", "010"));
        assertThat(a.and(b)).isEqualTo(matrix("010", "000", "000"));
        assertThat(a.or(b).pairCount()).isEqualTo(4);
    }

    @Property(seed = "1", tries = 30)
    void trimmedRowsAgreeWithAPlainTable(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int cells = random.nextInt(1, 200);
        boolean[][] table = new boolean[cells][cells];
        MatrixBuilder builder = new MatrixBuilder(cells);
        for (int i = 0; i < cells; i++) {
            int viewer = random.nextInt(cells);
            int target = random.nextInt(cells);
            assertThat(builder.add(viewer, target)).isEqualTo(!table[viewer][target]);
            table[viewer][target] = true;
        }
        VisibilityMatrix matrix = builder.build();
        VisibilityMatrix transposed = matrix.transposed();

        for (int a = 0; a < cells; a++) {
            for (int b = 0; b < cells; b++) {
                assertThat(matrix.sees(a, b)).isEqualTo(table[a][b] || a == b).isEqualTo(transposed.sees(b, a));
            }
        }
        assertThat(transposed.transposed()).isEqualTo(matrix);
    }

    @Test
    void theFileHasTheDocumentedBytes(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/a.pvs");
        PvsFile.write(matrix("110", "111", "011"), file);

        assertThat(file).hasBinaryContent(new byte[] {3, 0, 0, 0, 1, 0, 0, 0, 0b011, 0b111, 0b110});
        assertThat(PvsFile.read(file)).isEqualTo(matrix("110", "111", "011"));
        assertThatThrownBy(() -> PvsFile.read(file, 4)).hasMessageContaining("holds 3 cells, but the level has 4");
    }

    @Test
    void paddingIsIgnoredAndAShortFileRefused(@TempDir Path folder) throws IOException {
        Path padded = Files.write(folder.resolve("padded.pvs"), new byte[] {2, 0, 0, 0, 2, 0, 0, 0, -3, -1, 3, 0});
        Path cut = Files.write(folder.resolve("cut.pvs"), new byte[] {2, 0, 0, 0, 2, 0, 0, 0, 1, 0, 3});

        assertThat(PvsFile.read(padded, 2)).isEqualTo(matrix("10", "11"));
        assertThatThrownBy(() -> PvsFile.read(cut))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("cut.pvs");
    }
}
