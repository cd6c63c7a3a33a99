package org.pvsbench.method.adaptive;

import java.util.Arrays;
import java.util.List;

/** How many pixels each triangle has in the pictures from one viewpoint. */
final class PixelCounts {
    private final int[] triangles;
    private final int[] pixels;

    /** @param runs from {@link #run}, in any order. They are sorted in place */
    PixelCounts(long[] runs) {
        Arrays.sort(runs);
        int[] numbers = new int[runs.length];
        int[] sums = new int[runs.length];
        int count = 0;
        for (long run : runs) {
            int triangle = (int) (run >>> Integer.SIZE);
            if (count == 0 || numbers[count - 1] != triangle) {
                numbers[count++] = triangle;
            }
            sums[count - 1] += (int) run;
        }
        triangles = Arrays.copyOf(numbers, count);
        pixels = Arrays.copyOf(sums, count);
    }

    static long run(int triangle, int length) {
        return (long) triangle << Integer.SIZE | length;
    }

    /** The share of all the drawn pixels that show a triangle which some of the viewpoints lack. */
    static double disagreement(List<PixelCounts> viewpoints) {
        long all = 0;
        long disputed = 0;
        for (PixelCounts viewpoint : viewpoints) {
            for (int i = 0; i < viewpoint.triangles.length; i++) {
                all += viewpoint.pixels[i];
                disputed += allShow(viewpoints, viewpoint.triangles[i]) ? 0 : viewpoint.pixels[i];
            }
        }
        return all == 0 ? 0 : (double) disputed / all;
    }

    private static boolean allShow(List<PixelCounts> viewpoints, int triangle) {
        for (PixelCounts viewpoint : viewpoints) {
            if (Arrays.binarySearch(viewpoint.triangles, triangle) < 0) {
                return false;
            }
        }
        return true;
    }
}
