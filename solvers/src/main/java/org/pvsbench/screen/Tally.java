package org.pvsbench.screen;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A number of pixels for each face or triangle, kept only for those that have any. */
final class Tally {
    private final int[] faces;
    private final int[] pixels;

    Tally(int[] pixelsOfFace) {
        faces = IntStream.range(0, pixelsOfFace.length)
                .filter(face -> pixelsOfFace[face] > 0)
                .toArray();
        pixels = Arrays.stream(faces).map(face -> pixelsOfFace[face]).toArray();
    }

    private Tally(int[] faces, int[] pixels) {
        this.faces = faces;
        this.pixels = pixels;
    }

    /** From the face in each pixel, which is negative where there is none. */
    static Tally ofPixels(int[] faceOfPixel) {
        int[] shown =
                Arrays.stream(faceOfPixel).filter(face -> face >= 0).sorted().toArray();
        int[] ends = IntStream.rangeClosed(1, shown.length)
                .filter(end -> end == shown.length || shown[end] != shown[end - 1])
                .toArray();
        return new Tally(
                Arrays.stream(ends).map(end -> shown[end - 1]).toArray(),
                IntStream.range(0, ends.length)
                        .map(i -> ends[i] - (i == 0 ? 0 : ends[i - 1]))
                        .toArray());
    }

    long total() {
        return Arrays.stream(pixels).asLongStream().sum();
    }

    long within(IntPredicate isChosen) {
        long sum = 0;
        for (int i = 0; i < faces.length; i++) {
            sum += isChosen.test(faces[i]) ? pixels[i] : 0;
        }
        return sum;
    }

    long outside(IntPredicate isChosen) {
        return total() - within(isChosen);
    }
}
