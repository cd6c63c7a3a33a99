package org.pvsbench.raster;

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

    /** Uses the Vector API if the JVM was started with it. It is compiled apart, and so can only be named in text. */
    static SpanKernel fastest() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            return new ScalarKernel();
        }
        try {
            return Class.forName("org.pvsbench.raster.VectorKernel")
                    .asSubclass(SpanKernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector rasterizer is missing from this build", e);
        }
    }
}
