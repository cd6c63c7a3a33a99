package org.pvsbench.method.portalvertex;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Exit;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.sampling.Sightings;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/**
 * Looks out of each cell from the corners of its portals, moved δ inside. What a point sees is found exactly, but a
 * line through the middle of a portal can see what no point of its rim does, so the result is not conservative.
 */
public final class PortalVertex implements Generator {
    public static final Parameter<Integer> EDGE_POINTS = Parameter.integer(
            "edge-points", 0, 0, 1000, "further points along each edge of a portal, between its corners");

    /** The share of the way to a window's middle that takes a point clear of rounding at its rim. */
    private static final double INWARDS = 1e-6;

    @Override
    public String name() {
        return "portal-vertex";
    }

    @Override
    public String summary() {
        return "Looks out from the corners of each portal, narrowing the view through every further portal.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.SAMPLED;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(EDGE_POINTS);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(Ladder.of(name(), "edge-points=0", "edge-points=2").symmetric());
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        return solve(scene.graph(), settings.get(EDGE_POINTS), context);
    }

    /** The method on any portals, such as those that another generator has made. */
    public static Result solve(PortalGraph graph, int edgePoints, Context context) {
        List<List<Exit>> exits = Exit.ofCells(graph);
        FlatPortals portals = new FlatPortals(graph, exits);
        Exit[][] exitsOfCell =
                exits.stream().map(cell -> cell.toArray(Exit[]::new)).toArray(Exit[][]::new);
        MatrixBuilder matrix = new MatrixBuilder(graph.cellCount());
        List<BeamSearch> searches = context.workers(
                () -> new BeamSearch(exitsOfCell, graph.sightUnit(), new Sightings(portals, matrix, context)));
        LongAdder pointCount = new LongAdder();
        context.beginStage("looking out of cells", graph.cellCount());
        context.forEach(graph.cellCount(), searches, (search, cell) -> {
            search.sightings().standIn(cell);
            for (Exit exit : exits.get(cell)) {
                for (Vector3dc point : rimPoints(exit.window(), edgePoints)) {
                    context.checkCancelled();
                    search.lookOut(exit, point);
                    pointCount.increment();
                }
            }
        });
        return Sightings.gather(searches.stream().map(BeamSearch::sightings).toList())
                .withCounter("sample_points", pointCount.sum())
                .withCounter(
                        "samples",
                        searches.stream().mapToLong(BeamSearch::beamCount).sum());
    }

    private static List<Vector3dc> rimPoints(Winding window, int edgePoints) {
        List<Vector3dc> points = new ArrayList<>();
        Vector3d middle = window.center();
        for (int corner = 0; corner < window.size(); corner++) {
            Vector3d next = window.point((corner + 1) % window.size());
            for (int i = 0; i <= edgePoints; i++) {
                points.add(
                        window.point(corner).lerp(next, i / (edgePoints + 1.0)).lerp(middle, INWARDS));
            }
        }
        return points;
    }
}
