package org.pvsbench.proof.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.chain.Decision;
import org.pvsbench.runtime.RuntimeLevel;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/** Finds the cells in which a game would draw the most faces, and shows a level's designer why. */
public final class Hotspots {
    private static final int POINTS_TRIED = 1024;

    /** A loose PVS lists far cells that no line reaches. After this many, the search for a line is given up. */
    private static final int FAR_CELLS_TRIED = 200;

    private final Geometry geometry;
    private final VisibilityMatrix pvs;
    private final LineFinder finder;

    private record Stand(int cell, Vector3dc point) {}

    private Hotspots(Scene scene, VisibilityMatrix pvs) {
        geometry = scene.requireGeometry();
        this.pvs = pvs;
        finder = new LineFinder(scene, pvs);
    }

    /** At most {@code count}, the worst first. Cells in which no camera can stand are passed over. */
    public static List<Hotspot> of(Scene scene, VisibilityMatrix pvs, int count, Context context) {
        return new Hotspots(scene, pvs).worst(count, context);
    }

    private List<Hotspot> worst(int count, Context context) {
        RuntimeLevel level = RuntimeLevel.of(geometry).withPvs(pvs);
        context.beginStage("counting faces", pvs.viewerCount());
        List<Integer> faces =
                context.map(pvs.viewerCount(), cell -> level.visibleFaces(cell).cardinality());
        List<Stand> stands = IntStream.range(0, faces.size())
                .boxed()
                .sorted(Comparator.comparing(faces::get).reversed())
                .flatMap(cell -> standpoint(cell).map(point -> new Stand(cell, point)).stream())
                .limit(count)
                .toList();
        context.beginStage("finding lines", stands.size());
        List<Witness> witnesses = context
                .map(stands.size(), rank -> farthestLine(stands.get(rank).cell()))
                .stream()
                .flatMap(Optional::stream)
                .toList();
        Map<Integer, LineOfSight> lineFrom =
                finder.widest(witnesses, context).stream().collect(Collectors.toMap(LineOfSight::viewer, line -> line));
        return stands.stream()
                .map(stand -> new Hotspot(
                        stand.cell(),
                        faces.get(stand.cell()),
                        pvs.targetsOf(stand.cell()).size(),
                        stand.point(),
                        Optional.ofNullable(lineFrom.get(stand.cell()))))
                .toList();
    }

    /** Of some points in the cell and outside its detail, the farthest from its sides. */
    private Optional<Vector3dc> standpoint(int index) {
        Cell cell = geometry.cells().get(index);
        SplittableRandom random = new SplittableRandom(index);
        return Stream.generate(() -> pointIn(cell, random))
                .limit(cell.sky() || cell.corners().isEmpty() ? 0 : POINTS_TRIED)
                .filter(point -> geometry.cellAt(point) == index
                        && !geometry.tree()
                                .leafAt(point.x(), point.y(), point.z())
                                .solid())
                .max(Comparator.comparingDouble(cell::depthOf));
    }

    /** A mean of the corners, with weights uneven enough to reach all parts of the cell. */
    private static Vector3dc pointIn(Cell cell, SplittableRandom random) {
        Vector3d sum = new Vector3d();
        double total = 0;
        for (Vector3dc corner : cell.corners()) {
            double weight = Math.pow(1 - random.nextDouble(), 8);
            sum.fma(weight, corner);
            total += weight;
        }
        return sum.div(total);
    }

    private Optional<Witness> farthestLine(int viewer) {
        Vector3dc center = geometry.cells().get(viewer).bounds().center();
        return pvs.targetsOf(viewer).stream()
                .filter(target -> target != viewer
                        && !geometry.cells().get(target).faces().isEmpty())
                .boxed()
                .sorted(Comparator.comparingDouble(target ->
                        -geometry.cells().get(target).bounds().center().distance(center)))
                .limit(FAR_CELLS_TRIED)
                .map(target -> finder.decideWithinPvs(viewer, target))
                .flatMap(
                        decision -> decision instanceof Decision.Seen seen ? Stream.of(seen.witness()) : Stream.empty())
                .findFirst();
    }
}
