package org.pvsbench.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pvsbench.geometry.Plane;

/**
 * Picks the plane that cuts a region next: the one with the least
 *
 * <pre>polygons cut + balance × |polygons in front − polygons behind| + slanted (if not axis-aligned) − coplanar × polygons in it</pre>
 */
record SplitterChoice(double balance, double slanted, double coplanar) {
    /** With a fixed number of planes tried at each node, time grows as n log n. */
    private static final int MAX_CANDIDATES = 64;

    /** The dividers must all be of one rank. */
    Plane among(List<Divider> dividers) {
        Plane best = dividers.get(0).plane();
        double leastCost = Double.POSITIVE_INFINITY;
        for (Plane candidate : candidates(dividers)) {
            double cost = cost(candidate, dividers);
            if (cost < leastCost) {
                best = candidate;
                leastCost = cost;
            }
        }
        return best;
    }

    /** The planes with most area first, which settles ties. If there are too many, half are an even sample of the rest. */
    private static List<Plane> candidates(List<Divider> dividers) {
        Map<Plane, Double> areas = new LinkedHashMap<>();
        dividers.forEach(divider -> areas.merge(divider.plane(), divider.area(), Double::sum));
        List<Plane> planes = areas.entrySet().stream()
                .sorted(Map.Entry.<Plane, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        if (planes.size() <= MAX_CANDIDATES) {
            return planes;
        }
        int half = MAX_CANDIDATES / 2;
        List<Plane> sample = new ArrayList<>(planes.subList(0, half));
        for (long i = 0; i < half; i++) {
            sample.add(planes.get(half + (int) (i * (planes.size() - half) / half)));
        }
        return sample;
    }

    private double cost(Plane plane, List<Divider> dividers) {
        int cut = 0;
        int inPlane = 0;
        int frontSurplus = 0;
        for (Divider divider : dividers) {
            switch (divider.side(plane)) {
                case FRONT -> frontSurplus++;
                case BACK -> frontSurplus--;
                case ON -> inPlane++;
                case BOTH -> cut++;
            }
        }
        boolean axial = plane.nx() == 1 || plane.ny() == 1 || plane.nz() == 1;
        return cut + balance * Math.abs(frontSurplus) + (axial ? 0 : slanted) - coplanar * inPlane;
    }
}
