package org.pvsbench.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pvsbench.csg.Brush;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.Material;
import org.pvsbench.csg.Regions;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.ConvexRegion.Facet;
import org.pvsbench.level.partition.Cutout;

/**
 * The CSG stage: finds where the material changes. That happens only on the sides of brushes. Where a later brush holds
 * or touches a side, that brush answers for the place. The rest of the side has its own brush in front of it, and
 * behind it the last earlier brush that reaches there.
 */
final class Surfaces {
    private static final double TOLERANCE = Tolerances.ON_PLANE;

    private final BrushStack stack;
    private final Brush brush;
    private final Facet facet;
    private final Map<Material, List<Winding>> piecesByBack = new TreeMap<>();

    /** A part of the side, and the material behind it. The brush's own material there means no surface. */
    private record Cover(List<Plane> edges, Box bounds, Material behind) {}

    private record Remnant(Winding piece, List<Cover> patches) {}

    private Surfaces(BrushStack stack, Brush brush, Facet facet) {
        this.stack = stack;
        this.brush = brush;
        this.facet = facet;
    }

    static List<Surface> of(BrushStack stack) {
        List<Surface> surfaces = new ArrayList<>();
        for (int position = 0; position < stack.brushes().size(); position++) {
            Brush brush = stack.brushes().get(position);
            for (Facet facet : brush.region().facets()) {
                surfaces.addAll(new Surfaces(stack, brush, facet).ofSide(position));
            }
        }
        return surfaces;
    }

    private List<Surface> ofSide(int position) {
        Deque<Remnant> pending = new ArrayDeque<>(List.of(new Remnant(facet.polygon(), patchesLatestFirst(position))));
        while (!pending.isEmpty()) {
            assign(pending.pop(), pending);
        }
        piecesByBack.remove(brush.material());
        boolean drawn = !brush.undrawn().contains(facet.plane());
        List<Surface> surfaces = new ArrayList<>();
        piecesByBack.forEach((back, pieces) -> PolygonMerger.joined(pieces, facet.plane())
                .forEach(piece -> surfaces.add(new Surface(piece, facet.plane(), brush.material(), back, drawn))));
        return surfaces;
    }

    private List<Cover> patchesLatestFirst(int position) {
        List<Cover> patches = new ArrayList<>();
        for (int near : stack.near(facet.polygon().bounds())) {
            Brush other = stack.brushes().get(near);
            Winding shared = near == position ? null : Regions.overlap(facet, other.region(), 0);
            if (shared != null && (near > position || reachesBehind(other, shared))) {
                patches.add(new Cover(
                        shared.edgePlanes(), shared.bounds(), near > position ? brush.material() : other.material()));
            }
        }
        Collections.reverse(patches);
        return patches;
    }

    private boolean reachesBehind(Brush other, Winding shared) {
        return other.region().halfSpaces().stream()
                .noneMatch(side -> cosine(side) > Regions.NEARLY_PARALLEL && shared.side(side, TOLERANCE) == Side.ON);
    }

    private double cosine(Plane side) {
        return side.normal().dot(facet.plane().normal());
    }

    /** Gives the first patch that overlaps the piece its share, and leaves the rest to the patches after it. */
    private void assign(Remnant work, Deque<Remnant> pending) {
        Box bounds = work.piece().bounds();
        List<Cover> near = work.patches().stream()
                .filter(patch -> patch.bounds().intersects(bounds))
                .toList();
        for (int i = 0; i < near.size(); i++) {
            Cutout cutout = Cutout.of(work.piece(), near.get(i).edges(), TOLERANCE);
            Winding inside = cutout.inside();
            if (inside != null) {
                keep(inside, near.get(i).behind());
                List<Cover> rest = near.subList(i + 1, near.size());
                cutout.outside().forEach(piece -> pending.push(new Remnant(piece, rest)));
                return;
            }
        }
        keep(work.piece(), stack.background());
    }

    private void keep(Winding piece, Material behind) {
        piecesByBack.computeIfAbsent(behind, any -> new ArrayList<>()).add(piece);
    }
}
