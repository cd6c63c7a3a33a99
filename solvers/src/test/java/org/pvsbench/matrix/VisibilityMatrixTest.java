package org.pvsbench.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pvsbench.testing.Horseshoe.matrix;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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
    void aMatrixThatIsNotSquareHasNoDiagonalEvenWithEqualCounts() {
        VisibilityMatrix matrix = VisibilityMatrix.of(MatrixShape.of(2, 2), viewer -> Row.of(0));

        assertThat(matrix.sees(1, 1)).isFalse();
        assertThat(matrix.pairCount()).isEqualTo(2);
        assertThat(matrix.minus(matrix).sees(0, 0)).isFalse();
        assertThat(matrix.transposed().targetsOf(0)).isEqualTo(Row.of(0, 1));
        assertThatThrownBy(() -> matrix.or(matrix("10", "11"))).isInstanceOf(IllegalArgumentException.class);
    }
}
