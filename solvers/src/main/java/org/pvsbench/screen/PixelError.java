package org.pvsbench.screen;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The share, from 0 to 1, of a picture's pixels whose nearest face or triangle the PVS would not draw.
 *
 * @param mean over all cameras
 * @param percentile99 the least share that 99 cameras in 100 do not exceed
 * @param worst the first camera with the maximum; empty if no pixel is wrong
 */
public record PixelError(double mean, double percentile99, double max, Optional<Camera> worst) {
    /** From the number of wrong pixels in each camera's square picture. */
    static PixelError of(long[] wrong, int resolution, IntFunction<Camera> cameraAt) {
        if (wrong.length == 0) {
            return new PixelError(Double.NaN, 0, 0, Optional.empty());
        }
        double pixels = (double) resolution * resolution;
        long[] rising = Arrays.stream(wrong).sorted().toArray();
        int worst = worstOf(wrong);
        return new PixelError(
                Arrays.stream(wrong).sum() / (pixels * wrong.length),
                rising[(99 * wrong.length + 99) / 100 - 1] / pixels,
                wrong[worst] / pixels,
                wrong[worst] == 0 ? Optional.empty() : Optional.of(cameraAt.apply(worst)));
    }

    static int worstOf(long[] wrong) {
        int worst = 0;
        for (int camera = 1; camera < wrong.length; camera++) {
            worst = wrong[camera] > wrong[worst] ? camera : worst;
        }
        return worst;
    }
}
