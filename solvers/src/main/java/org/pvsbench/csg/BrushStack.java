package org.pvsbench.csg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.BoxIndex;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.scene.Solids;

/** Brushes laid in order over a background: at each point, the last brush that holds it gives the material. */
public final class BrushStack {
    private final List<Brush> brushes;
    private final Material background;
    private final BoxIndex index;

    public BrushStack(List<Brush> brushes, Material background) {
        this.brushes = List.copyOf(brushes);
        this.background = background;
        index = new BoxIndex(brushes.stream()
                .map(brush -> brush.bounds().grown(Tolerances.ON_PLANE))
                .toList());
    }

    public List<Brush> brushes() {
        return brushes;
    }

    public Material background() {
        return background;
    }

    /** The positions of the brushes whose boxes meet this one, in rising order. */
    public int[] near(Box box) {
        return index.meeting(box);
    }

    /** A point on a brush's surface belongs to the brush. */
    public Material materialAt(Vector3dc point) {
        return materialAt(point, Tolerances.ON_PLANE);
    }

    /**
     * The material of a region that no surface crosses. The slack shuts the cracks between abutting brushes, but must
     * not let a brush claim a thin region beside it.
     */
    public Material materialOf(ConvexRegion region) {
        Vector3d point = Regions.innerPoint(region);
        double depth = region.halfSpaces().stream()
                .mapToDouble(side -> side.distance(point))
                .min()
                .orElse(0);
        return materialAt(point, Math.min(Tolerances.ON_PLANE, depth / 2));
    }

    /**
     * A side of a brush that cuts across the region, if that is thinner than δ. Such a sliver, between two splitters that
     * nearly coincide, may run through both a wall and its doorway, and the surface between them be too narrow to keep.
     */
    public Optional<Plane> sideAcrossSliver(ConvexRegion region) {
        if (!Regions.isThinnerThan(region, Tolerances.CLEARANCE)) {
            return Optional.empty();
        }
        return Arrays.stream(near(region.bounds()))
                .mapToObj(position -> brushes.get(position).region().halfSpaces())
                .filter(sides -> sides.stream()
                        .noneMatch(side ->
                                region.side(side.shifted(-2 * Tolerances.ON_PLANE), Tolerances.ON_PLANE) == Side.BACK))
                .flatMap(List::stream)
                .filter(side -> region.side(side, Tolerances.CLEARANCE) == Side.BOTH)
                .findFirst();
    }

    private Material materialAt(Vector3dc point, double slack) {
        int[] near = near(Box.around(List.of(point)));
        for (int i = near.length - 1; i >= 0; i--) {
            if (brushes.get(near[i])
                    .contains(point, brushes.get(near[i]).material() == Material.AIR ? Tolerances.ON_PLANE : slack)) {
                return brushes.get(near[i]).material();
            }
        }
        return background;
    }

    /** The stack without the brushes that sight passes through. */
    public BrushStack structure() {
        List<Brush> structural = brushes.stream()
                .filter(brush -> brush.material().isStructural())
                .toList();
        return structural.size() == brushes.size() ? this : new BrushStack(structural, background);
    }

    public BrushStack withSolidDetail() {
        return new BrushStack(
                brushes.stream()
                        .map(brush -> brush.material() == Material.DETAIL ? brush.madeOf(Material.SOLID) : brush)
                        .toList(),
                background);
    }

    /** A box that holds every surface, with room to spare. */
    public Box bounds() {
        return brushes.stream().map(Brush::bounds).reduce(Box.EMPTY, Box::union).grown(8);
    }

    /** The structural brushes, as operations on empty space. Each liquid that blocks sight is a medium of its own. */
    public Solids solids(String origin) {
        Box bounds = bounds();
        List<Solids.Operation> operations = new ArrayList<>();
        if (background.seals()) {
            operations.add(new Solids.Operation(true, bounds.halfSpaces()));
        }
        for (Brush brush : brushes) {
            Material material = brush.material();
            if (material.isStructural()) {
                String medium = material == Material.AIR || material.seals() ? Solids.AIR : material.name();
                operations.add(
                        new Solids.Operation(material.seals(), brush.region().halfSpaces(), medium));
            }
        }
        return new Solids(operations, bounds, origin);
    }
}
