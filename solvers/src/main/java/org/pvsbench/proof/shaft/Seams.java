package org.pvsbench.proof.shaft;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.proof.checker.DoublePoint;
import org.pvsbench.proof.checker.Orientation;
import org.pvsbench.scene.Triangles;

/**
 * Which triangles join which. A seam is a stretch of a line along which the same edges run, whatever their vertices'
 * numbers. An edge is several seams where others end exactly on it, as in a T-junction.
 *
 * <p>An edge is named {@code 3 * triangle + corner} by the corner at which it begins. A use of a seam is twice such a
 * name, plus 1 if the edge runs against the seam.
 */
final class Seams {
    /** Lines are sorted into bins this fine, as a share of the scene's size. No round number lies between two bins. */
    private static final double BINS = 0x1p34 * Math.E;

    /** An edge that would be more seams than this is left unjoined, so that memory stays in proportion to the mesh. */
    private static final int MOST_SEAMS_OF_EDGE = 1024;

    private record Edge(int name, int lowVertex, int highVertex, DoublePoint low, DoublePoint high, boolean falls) {}

    private record Stop(int vertex, DoublePoint point) implements Comparable<Stop> {
        @Override
        public int compareTo(Stop other) {
            return point.precedes(other.point) ? -1 : other.point.precedes(point) ? 1 : 0;
        }
    }

    private final Triangles triangles;
    private final int[] ends;
    private final int[] firstUse;
    private final int[] uses;
    private final int[] firstSeam;
    private final int[] seams;

    Seams(Triangles triangles) {
        this.triangles = triangles;
        Lists lists = new Lists();
        long[] binned = IntStream.range(0, 3 * triangles.count())
                .mapToLong(name -> ((long) binOf(edge(name)) << Integer.SIZE) | name)
                .toArray();
        Arrays.sort(binned);
        List<Edge> bin = new ArrayList<>();
        for (int at = 0; at < binned.length; at++) {
            Edge edge = edge((int) binned[at]);
            if (!edge.low().equals(edge.high())) {
                bin.add(edge);
            }
            if (at + 1 == binned.length || binned[at + 1] >> Integer.SIZE != binned[at] >> Integer.SIZE) {
                lists.addBin(bin);
                bin.clear();
            }
        }
        ends = lists.ends.build().toArray();
        firstUse = lists.firstUse.add(lists.useCount).build().toArray();
        uses = lists.uses.build().toArray();
        firstSeam = new int[triangles.count() + 1];
        seams = new int[uses.length];
        listSeamsOfTriangles();
    }

    private void listSeamsOfTriangles() {
        for (int use : uses) {
            firstSeam[triangleOf(use)]++;
        }
        for (int triangle = 1; triangle < firstSeam.length; triangle++) {
            firstSeam[triangle] += firstSeam[triangle - 1];
        }
        for (int seam = 0; seam + 1 < firstUse.length; seam++) {
            for (int at = firstUse[seam]; at < firstUse[seam + 1]; at++) {
                seams[--firstSeam[triangleOf(uses[at])]] = seam;
            }
        }
    }

    int seamCount(int triangle) {
        return firstSeam[triangle + 1] - firstSeam[triangle];
    }

    int seam(int triangle, int index) {
        return seams[firstSeam[triangle] + index];
    }

    /** The seam's end 0 or 1. */
    DoublePoint end(int seam, int end) {
        return DoublePoint.ofVertex(triangles, ends[2 * seam + end]);
    }

    int useCount(int seam) {
        return firstUse[seam + 1] - firstUse[seam];
    }

    int use(int seam, int index) {
        return uses[firstUse[seam] + index];
    }

    static int triangleOf(int use) {
        return use / 6;
    }

    /** 1 if the edge runs with the seam, and -1 if against it. */
    static int directionOf(int use) {
        return 1 - 2 * (use & 1);
    }

    /** The corner of the triangle that is not on the edge. */
    DoublePoint apexOf(int use) {
        return DoublePoint.ofCorner(triangles, triangleOf(use), (use / 2 + 2) % 3);
    }

    private Edge edge(int name) {
        int from = triangles.vertex(name / 3, name % 3);
        int to = triangles.vertex(name / 3, (name + 1) % 3);
        DoublePoint start = DoublePoint.ofVertex(triangles, from);
        DoublePoint end = DoublePoint.ofVertex(triangles, to);
        return start.precedes(end)
                ? new Edge(name, from, to, start, end, false)
                : new Edge(name, to, from, end, start, true);
    }

    /** A hash of the edge's line: of its slopes against its longest axis, and of where it meets the scene's bounds. */
    private int binOf(Edge edge) {
        DoublePoint way = edge.high().minus(edge.low());
        int axis = Math.abs(way.x()) >= Math.abs(way.y()) ? 0 : 1;
        axis = Math.abs(way.get(axis)) >= Math.abs(way.z()) ? axis : 2;
        DoublePoint place = edge.low().minus(DoublePoint.of(triangles.bounds().min()));
        double size = DoublePoint.of(triangles.bounds().size()).size();
        long hash = axis;
        for (int other = 0; other < 3; other++) {
            double slope = way.get(other) / way.get(axis);
            double intercept = (place.get(other) - slope * place.get(axis)) / size;
            hash = (hash * 0x9E3779B97F4A7C15L + Math.round(slope * BINS)) * 0x9E3779B97F4A7C15L
                    + Math.round(intercept * BINS);
        }
        return (int) ((hash * 0x9E3779B97F4A7C15L) >> Integer.SIZE);
    }

    /** The seams as they are found. */
    private static final class Lists {
        final IntStream.Builder ends = IntStream.builder();
        final IntStream.Builder firstUse = IntStream.builder();
        final IntStream.Builder uses = IntStream.builder();
        int useCount;

        void addBin(List<Edge> bin) {
            List<Edge> rest = bin;
            while (!rest.isEmpty()) {
                Edge first = rest.get(0);
                List<Edge> line = new ArrayList<>();
                List<Edge> others = new ArrayList<>();
                boolean allAlike = true;
                for (Edge edge : rest) {
                    boolean isAlike =
                            edge.low().equals(first.low()) && edge.high().equals(first.high());
                    boolean isInLine = isAlike
                            || (Orientation.areCollinear(first.low(), first.high(), edge.low())
                                    && Orientation.areCollinear(first.low(), first.high(), edge.high()));
                    (isInLine ? line : others).add(edge);
                    allAlike &= isAlike == isInLine;
                }
                if (allAlike) {
                    addSeam(first.lowVertex(), first.highVertex(), line);
                } else {
                    addLine(line);
                }
                rest = others;
            }
        }

        private void addLine(List<Edge> line) {
            TreeSet<Stop> distinct = new TreeSet<>();
            for (Edge edge : line) {
                distinct.add(new Stop(edge.lowVertex(), edge.low()));
                distinct.add(new Stop(edge.highVertex(), edge.high()));
            }
            Stop[] stops = distinct.toArray(new Stop[0]);
            List<List<Edge>> edgesAfter = Stream.<List<Edge>>generate(ArrayList::new)
                    .limit(stops.length)
                    .toList();
            for (Edge edge : line) {
                int from = Arrays.binarySearch(stops, new Stop(edge.lowVertex(), edge.low()));
                int to = Arrays.binarySearch(stops, new Stop(edge.highVertex(), edge.high()));
                if (to - from > MOST_SEAMS_OF_EDGE) {
                    addSeam(edge.lowVertex(), edge.highVertex(), List.of(edge));
                } else {
                    edgesAfter.subList(from, to).forEach(edges -> edges.add(edge));
                }
            }
            for (int stop = 0; stop < stops.length; stop++) {
                if (!edgesAfter.get(stop).isEmpty()) {
                    addSeam(stops[stop].vertex(), stops[stop + 1].vertex(), edgesAfter.get(stop));
                }
            }
        }

        private void addSeam(int lowVertex, int highVertex, List<Edge> edges) {
            ends.add(lowVertex).add(highVertex);
            firstUse.add(useCount);
            edges.forEach(edge -> uses.add(2 * edge.name() + (edge.falls() ? 1 : 0)));
            useCount += edges.size();
        }
    }
}
