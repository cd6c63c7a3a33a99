package org.pvsbench.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import org.junit.jupiter.api.Test;

class RunLengthTest {
    @Test
    void zerosAreCountedUpToTheEndOfTheRow() {
        Row row = Row.of(0, 2, 32);
        assertThat(RunLength.encode(row, 49)).containsExactly(5, 0, 3, 1, 0, 2);
    }

    @Test
    void aRunLongerThanAByteCanCountIsSplit() {
        assertThat(RunLength.encode(Row.EMPTY, 8 * 255)).containsExactly(0, 255);
        assertThat(RunLength.encode(Row.EMPTY, 8 * 256)).containsExactly(0, 255, 0, 1);
    }

    @Test
    void theSizeOfAMatrixSumsItsRows() {
        assertThat(RunLength.size(VisibilityMatrix.allVisible(16))).isEqualTo(16 * 2);
        assertThat(RunLength.size(VisibilityMatrix.ofRows(16, cell -> new BitSet())))
                .isEqualTo(16 * 3);
    }
}
