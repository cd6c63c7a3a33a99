package org.pvsbench.method.idbuffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.raster.View;
import org.pvsbench.sampling.SamplePoints;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.RandomScenes;

class IdBufferTest {
    private static final int RESOLUTION = 21;

    private static Result run(Scene scene, String credit) {
        try (Context context = new Context(1, 1)) {
            return Spec.of(new IdBuffer(), "points=1,resolution=" + RESOLUTION + ",credit=" + credit)
                    .run(scene, context);
        }
    }

    /** What one ray through every pixel finds. */
    private static VisibilityMatrix castPixels(Scene scene, boolean lastCellOnly) {
        PortalWalk walk = new PortalWalk(new FlatPortals(scene.graph()));
        SamplePoints points = SamplePoints.perCell(scene.requireGeometry(), 1, 1);
        MatrixBuilder matrix = new MatrixBuilder(scene.cellCount());
        for (int cell = 0; cell < scene.cellCount(); cell++) {
            Vector3dc eye = points.of(cell).get(0);
            for (View view : View.cube(eye)) {
                for (int pixel = 0; pixel < RESOLUTION * RESOLUTION; pixel++) {
                    Vector3d way = view.direction(pixel % RESOLUTION, pixel / RESOLUTION, RESOLUTION, new Vector3d());
                    int passed = walk.ray(cell, eye.x(), eye.y(), eye.z(), way.x, way.y, way.z);
                    for (int step = lastCellOnly ? passed : 0; step <= passed; step++) {
                        matrix.add(cell, walk.cell(step));
                    }
                }
            }
        }
        return matrix.build();
    }

    @Property(seed = "1", tries = 8)
    void cullingLosesNoCellThatAPixelsRayCrosses(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        assertThat(run(scene, "crossed").matrix()).isEqualTo(castPixels(scene, false));
    }

    /** A ray that grazes a portal's edge ends in a cell without hitting a wall of it, so the rays find a few more. */
    @Property(seed = "2", tries = 4)
    void theWallsThatShowAreThoseThatRaysHit(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        VisibilityMatrix drawn = run(scene, "hit").matrix();
        VisibilityMatrix cast = castPixels(scene, true);
        assertThat(drawn.minus(cast).pairCount()).isZero();
        assertThat(cast.minus(drawn).pairCount()).isLessThanOrEqualTo(cast.pairCount() / 20);
    }

    @Test
    void wallsWithCracksCreditNothingFalse() {
        Scene scene = BuiltinLevels.open("builtin:rooms:cells=60");
        Geometry whole = scene.requireGeometry();
        List<Cell> cracked = whole.cells().stream()
                .map(cell -> new Cell(
                        cell.halfSpaces(),
                        cell.corners(),
                        cell.bounds(),
                        cell.walls().stream()
                                .map(wall -> wall.inset(4))
                                .filter(wall -> wall != null)
                                .toList(),
                        cell.faces(),
                        cell.sky()))
                .toList();
        Geometry geometry = new Geometry(cracked, whole.faces(), whole.tree(), whole.bounds(), 1);
        Result result = run(
                new Scene(
                        "cracked",
                        scene.graph(),
                        Optional.of(geometry),
                        scene.storedPvs(),
                        scene.solids(),
                        scene.sourceFile(),
                        scene.facts(),
                        scene.warnings()),
                "crossed");
        assertThat(result.matrix()).isEqualTo(castPixels(scene, false));
        assertThat(result.counters().get("rejected_sightings")).isGreaterThan(100);
    }
}
