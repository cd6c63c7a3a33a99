package org.pvsbench.raster;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** As many pixels at a time as a vector holds. It loads, blends and stores, since masked stores are far slower. */
final class VectorKernel implements SpanKernel {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Float> FLOATS = INTS.withLanes(float.class);
    private static final IntVector LANES = IntVector.zero(INTS).addIndex(1);
    private static final FloatVector FLOAT_LANES = FloatVector.zero(FLOATS).addIndex(1);

    private final SpanKernel scalar = new ScalarKernel();

    @Override
    public void fill(Spans spans, int id, int[] nearness, int[] ids, int stride) {
        float step = spans.nearnessStep();
        for (int row = spans.bottom; row < spans.top; row++) {
            float atLeft = spans.nearnessAtLeft(row);
            int start = row * stride + spans.left[row];
            int length = spans.right[row] - spans.left[row];
            for (int i = 0; i < length; i += INTS.length()) {
                IntVector here =
                        FLOAT_LANES.add((float) i).mul(step).add(atLeft).reinterpretAsInts();
                IntVector there = IntVector.fromArray(INTS, nearness, start + i);
                VectorMask<Integer> wins = there.lt(here).and(LANES.lt(length - i));
                there.blend(here, wins).intoArray(nearness, start + i);
                IntVector.fromArray(INTS, ids, start + i).blend(id, wins).intoArray(ids, start + i);
            }
        }
    }

    @Override
    public int firstUnhidden(Spans spans, int row, int from, int[] nearness, int stride) {
        float step = spans.nearnessStep();
        float atLeft = spans.nearnessAtLeft(row);
        int left = spans.left[row];
        int right = spans.right[row];
        for (int column = from; column < right; column += INTS.length()) {
            IntVector here = FLOAT_LANES
                    .add((float) (column - left))
                    .mul(step)
                    .add(atLeft)
                    .reinterpretAsInts();
            if (here.compare(VectorOperators.GE, IntVector.fromArray(INTS, nearness, row * stride + column))
                    .anyTrue()) {
                // Asking a mask for its first lane allocates on JDK 17.
                return scalar.firstUnhidden(spans, row, column, nearness, stride);
            }
        }
        return right;
    }
}
