package org.pvsbench.proof.chain;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Plane;

/**
 * The best blend of a shaft's corner-to-corner lines, by the margin with which it meets the conditions. Every line of
 * the shaft is such a blend. Not every blend is a line, but it comes closer as the polygons shrink.
 */
final class Blend {
    private final LineSet shaft;
    private final double[] source;
    private final double[] target;
    private final double[] sourceWeights;
    private final double[] targetWeights;
    private final double margin;

    private Blend(LineSet shaft, double[] source, double[] target, double[] weights, double margin) {
        this.shaft = shaft;
        this.source = source;
        this.target = target;
        this.margin = margin;
        sourceWeights = new double[source.length / 3];
        targetWeights = new double[target.length / 3];
        for (int entry = 0; entry < weights.length; entry++) {
            sourceWeights[entry / targetWeights.length] += weights[entry];
            targetWeights[entry % targetWeights.length] += weights[entry];
        }
    }

    /** Null if the shaft is refuted. The sum of conditions that is hardest to meet also narrows the shaft. */
    static @Nullable Blend of(LineSet shaft) {
        if (shaft.isEmpty()) {
            return null;
        }
        double[] source = shaft.source();
        double[] target = shaft.target();
        List<double[]> tables = shaft.tables();
        if (tables.isEmpty()) {
            double[] even = new double[source.length / 3 * (target.length / 3)];
            Arrays.fill(even, 1.0 / even.length);
            return new Blend(shaft, source, target, even, 1);
        }
        MatrixGame game = new MatrixGame(tables);
        game.solve();
        shaft.cutBy(weightedSum(tables, game.rowWeights()));
        return shaft.isEmpty() ? null : new Blend(shaft, source, target, game.columnWeights(), game.value());
    }

    /** Each entry is raised by more than its rounding error, which is under 2⁻⁵³ of the sizes for each term. */
    private static double[] weightedSum(List<double[]> tables, double[] weights) {
        double[] sum = new double[tables.get(0).length];
        double rounding = 0x1p-51 * (weights.length + 1);
        for (int row = 0; row < weights.length; row++) {
            double[] table = tables.get(row);
            for (int entry = 0; weights[row] > 0 && entry < sum.length; entry++) {
                double term = weights[row] * table[entry];
                sum[entry] += term + rounding * Math.abs(term);
            }
        }
        return sum;
    }

    LineSet shaft() {
        return shaft;
    }

    double margin() {
        return margin;
    }

    /** Where the line nearest to the blend starts, drawn in from the polygon's edge as far as the margin allows. */
    Vector3d start() {
        return Polygons.mean(source, sourceWeights).lerp(Polygons.center(source), Math.max(0, margin) / 8);
    }

    Vector3d end() {
        return Polygons.mean(target, targetWeights).lerp(Polygons.center(target), Math.max(0, margin) / 8);
    }

    /** Two shafts that together hold all lines of this one, parted between the farthest corners that were blended. */
    List<LineSet> halves() {
        Chord inSource = longestChord(source, sourceWeights);
        Chord inTarget = longestChord(target, targetWeights);
        if (inSource.length() == 0 || inTarget.length() == 0) {
            inSource = longestChord(source, null);
            inTarget = longestChord(target, null);
        }
        LineSet one = new LineSet(shaft);
        LineSet other = new LineSet(shaft);
        if (inSource.length() >= inTarget.length()) {
            one.clipSource(inSource.bisector());
            other.clipSource(inSource.bisector().flipped());
        } else {
            one.clipTarget(inTarget.bisector());
            other.clipTarget(inTarget.bisector().flipped());
        }
        return List.of(one, other);
    }

    private record Chord(Vector3d from, Vector3d to) {
        double length() {
            return from.distance(to);
        }

        Plane bisector() {
            return Plane.through(from.lerp(to, 0.5, new Vector3d()), to.sub(from, new Vector3d()));
        }
    }

    private static Chord longestChord(double[] polygon, double @Nullable [] weights) {
        Chord longest = new Chord(Polygons.corner(polygon, 0), Polygons.corner(polygon, 0));
        for (int i = 0; i < polygon.length / 3; i++) {
            for (int j = 0; j < i; j++) {
                if (weights == null || (weights[i] > 0 && weights[j] > 0)) {
                    Chord chord = new Chord(Polygons.corner(polygon, i), Polygons.corner(polygon, j));
                    longest = chord.length() > longest.length() ? chord : longest;
                }
            }
        }
        return longest;
    }
}
