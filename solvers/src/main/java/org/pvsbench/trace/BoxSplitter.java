package org.pvsbench.trace;

import static org.pvsbench.trace.FloatBoxes.SIZE;

/**
 * Parts a run of boxes in two by the surface area heuristic. The chance that a ray enters a box goes with its area, so
 * the best split has the least sum, over both sides, of area times leaves. Only planes between a few bins are tried.
 */
final class BoxSplitter {
    private static final int MAX_BINS = 32;

    private final float[] boxes;
    private final int[] items;
    private final float[] bins = FloatBoxes.empty(MAX_BINS);
    private final int[] counts = new int[MAX_BINS];
    private final double[] costFrom = new double[MAX_BINS];
    private final float[] swept = FloatBoxes.empty(1);

    /** The boxes from {@code from} up to {@code to}, with the box around them and the box around their middles. */
    @SuppressWarnings("ArrayRecordComponent") // Groups are never compared.
    record Group(int from, int to, float[] bounds, float[] middles) {
        int count() {
            return to - from;
        }
    }

    private record Cut(int axis, float start, float binsPerLength, int firstHighBin, double cost) {}

    /** Splitting reorders both arrays alike. */
    BoxSplitter(float[] boxes, int[] items) {
        this.boxes = boxes;
        this.items = items;
    }

    Group group(int from, int to) {
        float[] bounds = FloatBoxes.empty(1);
        float[] middles = FloatBoxes.empty(1);
        for (int box = from; box < to; box++) {
            FloatBoxes.include(bounds, 0, boxes, box);
            for (int axis = 0; axis < 3; axis++) {
                float middle = FloatBoxes.middle(boxes, box, axis);
                middles[axis] = Math.min(middles[axis], middle);
                middles[axis + 3] = Math.max(middles[axis + 3], middle);
            }
        }
        return new Group(from, to, bounds, middles);
    }

    /** Reorders the group, and returns where its second part begins. Neither part is empty. */
    int split(Group group) {
        Cut best = bestCut(group, 0);
        for (int axis = 1; axis < 3; axis++) {
            Cut cut = bestCut(group, axis);
            best = cut.cost() < best.cost() ? cut : best;
        }
        if (best.cost() == Double.POSITIVE_INFINITY) {
            return group.from() + group.count() / 2;
        }
        int low = group.from();
        int high = group.to();
        while (low < high) {
            if (binOf(low, best.axis(), best.start(), best.binsPerLength()) < best.firstHighBin()) {
                low++;
            } else {
                swap(low, --high);
            }
        }
        return low;
    }

    private Cut bestCut(Group group, int axis) {
        int binCount = Math.min(MAX_BINS, 4 + group.count() / 4);
        float start = group.middles()[axis];
        // A little under the count, so that the last middle falls inside the last bin.
        float binsPerLength = (binCount - 0.01f) / (group.middles()[axis + 3] - start);
        if (!Float.isFinite(binsPerLength)) {
            return new Cut(axis, start, 0, 0, Double.POSITIVE_INFINITY);
        }
        for (int bin = 0; bin < binCount; bin++) {
            FloatBoxes.clear(bins, bin);
            counts[bin] = 0;
        }
        for (int box = group.from(); box < group.to(); box++) {
            int bin = binOf(box, axis, start, binsPerLength);
            FloatBoxes.include(bins, bin, boxes, box);
            counts[bin]++;
        }
        int firstHighBin = cheapestBoundary(binCount);
        return new Cut(axis, start, binsPerLength, firstHighBin, costFrom[firstHighBin]);
    }

    /** Leaves in {@code costFrom} the cost of beginning the second part at each bin. */
    private int cheapestBoundary(int binCount) {
        FloatBoxes.clear(swept, 0);
        int count = 0;
        for (int bin = binCount - 1; bin > 0; bin--) {
            count += counts[bin];
            costFrom[bin] = sweep(bin, count);
        }
        FloatBoxes.clear(swept, 0);
        count = 0;
        int best = 1;
        for (int bin = 1; bin < binCount; bin++) {
            count += counts[bin - 1];
            costFrom[bin] += sweep(bin - 1, count);
            best = costFrom[bin] < costFrom[best] ? bin : best;
        }
        return best;
    }

    private double sweep(int bin, int count) {
        FloatBoxes.include(swept, 0, bins, bin);
        int leaves = (count + TriangleTree.WIDTH - 1) / TriangleTree.WIDTH;
        return FloatBoxes.area(swept, 0) * leaves;
    }

    private int binOf(int box, int axis, float start, float binsPerLength) {
        return (int) ((FloatBoxes.middle(boxes, box, axis) - start) * binsPerLength);
    }

    private void swap(int first, int second) {
        int item = items[first];
        items[first] = items[second];
        items[second] = item;
        for (int i = 0; i < SIZE; i++) {
            float value = boxes[SIZE * first + i];
            boxes[SIZE * first + i] = boxes[SIZE * second + i];
            boxes[SIZE * second + i] = value;
        }
    }
}
