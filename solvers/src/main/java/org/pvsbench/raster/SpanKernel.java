package org.pvsbench.raster;

import org.pvsbench.geometry.VectorApi;

/**
 * The rasterizer's inner loops. All versions give the same bits.
 *
 * <p>Both buffers hold row after row, {@code stride} apart, with {@link #PADDING} spare entries after each. Nearness is
 * stored as the bits of a float: those of positive floats order as the floats do, and 0 is infinitely far.
 */
interface SpanKernel {
    /** Room for the widest vector to reach past a row's end. */
    int PADDING = 16;

    /** Writes the id and the nearness wherever the spans are nearer than what is there. */
    void fill(Spans spans, int id, int[] nearness, int[] ids, int stride);

    /** The first column from {@code from} on where a row of the spans is not behind the buffer, or else its end. */
    int firstUnhidden(Spans spans, int row, int from, int[] nearness, int stride);

    static SpanKernel fastest() {
        return VectorApi.fastest(SpanKernel.class, ScalarKernel::new, "VectorKernel");
    }
}
