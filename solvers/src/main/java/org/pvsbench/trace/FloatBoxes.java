package org.pvsbench.trace;

/** Boxes in an array of floats, six to each: the least x, y and z, and then the greatest. */
final class FloatBoxes {
    static final int SIZE = 6;

    private FloatBoxes() {}

    static float[] empty(int count) {
        float[] boxes = new float[SIZE * count];
        for (int box = 0; box < count; box++) {
            clear(boxes, box);
        }
        return boxes;
    }

    static void clear(float[] boxes, int box) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[SIZE * box + axis] = Float.POSITIVE_INFINITY;
            boxes[SIZE * box + axis + 3] = Float.NEGATIVE_INFINITY;
        }
    }

    /** Grows a box until it holds another. */
    static void include(float[] boxes, int box, float[] others, int other) {
        int to = SIZE * box;
        int from = SIZE * other;
        boxes[to] = Math.min(boxes[to], others[from]);
        boxes[to + 1] = Math.min(boxes[to + 1], others[from + 1]);
        boxes[to + 2] = Math.min(boxes[to + 2], others[from + 2]);
        boxes[to + 3] = Math.max(boxes[to + 3], others[from + 3]);
        boxes[to + 4] = Math.max(boxes[to + 4], others[from + 4]);
        boxes[to + 5] = Math.max(boxes[to + 5], others[from + 5]);
    }

    static float middle(float[] boxes, int box, int axis) {
        return 0.5f * (boxes[SIZE * box + axis] + boxes[SIZE * box + axis + 3]);
    }

    /** Half the surface area. */
    static double area(float[] boxes, int box) {
        int at = SIZE * box;
        return area(boxes[at + 3] - boxes[at], boxes[at + 4] - boxes[at + 1], boxes[at + 5] - boxes[at + 2]);
    }

    /** The same for the box around two. */
    static double joinedArea(float[] boxes, int first, int second) {
        int one = SIZE * first;
        int other = SIZE * second;
        return area(span(boxes, one, other), span(boxes, one + 1, other + 1), span(boxes, one + 2, other + 2));
    }

    private static float span(float[] boxes, int one, int other) {
        return Math.max(boxes[one + 3], boxes[other + 3]) - Math.min(boxes[one], boxes[other]);
    }

    private static double area(double x, double y, double z) {
        return x * y + y * z + z * x;
    }
}
