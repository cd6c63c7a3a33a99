package org.pvsbench.screen;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A number of pixels for each face, kept only for the faces that have any. */
final class Tally {
    private final int[] faces;
    private final int[] pixels;

    Tally(int[] pixelsOfFace) {
        faces = IntStream.range(0, pixelsOfFace.length)
                .filter(face -> pixelsOfFace[face] > 0)
                .toArray();
        pixels = Arrays.stream(faces).map(face -> pixelsOfFace[face]).toArray();
    }

    long total() {
        return Arrays.stream(pixels).asLongStream().sum();
    }

    long within(BitSet chosenFaces) {
        long sum = 0;
        for (int i = 0; i < faces.length; i++) {
            sum += chosenFaces.get(faces[i]) ? pixels[i] : 0;
        }
        return sum;
    }

    long outside(BitSet chosenFaces) {
        return total() - within(chosenFaces);
    }
}
