package org.pvsbench.raster;

/** One pixel at a time. */
final class ScalarKernel implements SpanKernel {
    @Override
    public void fill(Spans spans, int id, int[] nearness, int[] ids, int stride) {
        float step = spans.nearnessStep();
        for (int row = spans.bottom; row < spans.top; row++) {
            float atLeft = spans.nearnessAtLeft(row);
            int start = row * stride + spans.left[row];
            int length = spans.right[row] - spans.left[row];
            for (int i = 0; i < length; i++) {
                int here = Float.floatToRawIntBits(i * step + atLeft);
                if (here > nearness[start + i]) {
                    nearness[start + i] = here;
                    ids[start + i] = id;
                }
            }
        }
    }

    @Override
    public int firstUnhidden(Spans spans, int row, int from, int[] nearness, int stride) {
        float step = spans.nearnessStep();
        float atLeft = spans.nearnessAtLeft(row);
        int left = spans.left[row];
        int right = spans.right[row];
        for (int column = from; column < right; column++) {
            if (Float.floatToRawIntBits((column - left) * step + atLeft) >= nearness[row * stride + column]) {
                return column;
            }
        }
        return right;
    }
}
