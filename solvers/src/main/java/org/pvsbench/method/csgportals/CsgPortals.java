package org.pvsbench.method.csgportals;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.method.flood.Clip;
import org.pvsbench.method.flood.PortalFlood;
import org.pvsbench.method.portalvertex.PortalVertex;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Solids;

/** Solves on the portals that solid operations leave, and maps the answer onto the scene's cells. */
public final class CsgPortals implements Generator {
    /** How visibility between the volumes is found. */
    enum Solver {
        FLOOD,
        VERTICES
    }

    private static final Parameter<Solver> SOLVER = Parameter.choice(
            "solver",
            Solver.FLOOD,
            "the separator flood, which is conservative, or looking out from the corners of portals");

    @Override
    public String name() {
        return "csg-portals";
    }

    @Override
    public String summary() {
        return "Takes its portals from the solid operations instead of the BSP, and maps the answer onto the cells.";
    }

    /** A cell is credited with all that its volumes see, so sampling in them errs both ways. */
    @Override
    public Guarantee guarantee(Settings settings) {
        return settings.get(SOLVER) == Solver.FLOOD ? Guarantee.CONSERVATIVE : Guarantee.NONE;
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.WALLS, Need.SOLIDS);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SOLVER);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(Ladder.of(name(), "solver=vertices", "solver=flood"));
    }

    @Override
    public Result generate(Scene level, Settings settings, Context context) {
        Scene scene = level.scaled(1 / level.graph().unit());
        Geometry geometry = scene.requireGeometry();
        Solids solids = scene.solids().orElseThrow().get();
        Solver solver = settings.get(SOLVER);
        CellMapping mapping = new CellMapping(geometry.cells().size());
        PortalGraph graph =
                solve(scene.graph(), solids, new Overlaps(geometry, cell -> !cell.sky()), solver, mapping, context);
        if (geometry.cells().stream().anyMatch(Cell::sky)) {
            solve(scene.graph(), sky(geometry), new Overlaps(geometry, Cell::sky), solver, mapping, context);
        }
        return Result.of(mapping.matrix(context))
                .withNote("solids", solids.origin())
                .withCounter("solids", solids.operations().size())
                .withCounter("volumes", graph.cellCount())
                .withCounter("volume_portals", graph.portals().size())
                .withCounter("unmapped_cells", mapping.unmapped().cardinality());
    }

    private static PortalGraph solve(
            PortalGraph ofCells, Solids solids, Overlaps cells, Solver solver, CellMapping mapping, Context context) {
        context.beginStage("carving volumes", solids.operations().size());
        VolumeGraph volumes = VolumeGraph.of(ofCells, solids, cells::touchesAny, context);
        int count = volumes.volumes().size();
        context.beginStage("matching volumes with cells", count);
        List<int[]> cellsOfVolume =
                context.map(count, volume -> cells.cellsOf(volumes.volumes().get(volume)));
        Result answer = solver == Solver.FLOOD
                ? PortalFlood.solve(volumes.graph(), Clip.SOURCE, context)
                : PortalVertex.solve(volumes.graph(), 0, context);
        mapping.add(answer.matrix(), cellsOfVolume);
        return volumes.graph();
    }

    /** The solids keep sky closed, yet its cells see each other. It is a world of its own, hollowed from their shapes. */
    private static Solids sky(Geometry geometry) {
        List<Solids.Operation> operations = new ArrayList<>(List.of(new Solids.Operation(true, List.of())));
        for (Cell cell : geometry.cells()) {
            if (cell.sky() && !cell.corners().isEmpty()) {
                operations.add(new Solids.Operation(false, cell.halfSpaces()));
            }
        }
        return new Solids(operations, geometry.bounds(), "the cells of the sky");
    }
}
