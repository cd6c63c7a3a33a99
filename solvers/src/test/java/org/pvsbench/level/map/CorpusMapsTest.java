package org.pvsbench.level.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.geometry.Box;
import org.pvsbench.level.Levels;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.testing.TestFiles;

/** Real sources, against what another compiler made of them. */
class CorpusMapsTest {
    private static final int POINTS = 100_000;
    private static final double NEAR_SURFACE = 0.1;

    @ParameterizedTest
    @ValueSource(strings = {"e1m1", "e1m4", "e1m7", "dm3", "lq_e0m1", "lq_e1m1", "lqdm13"})
    void isOpenWhereThePeersLevelIs(String name) throws IOException {
        Blueprint source = Sources.blueprint(TestFiles.corpus("quake/" + name + ".map"));
        assertThat(GameEvidence.gamesThatFit(MapSource.read(TestFiles.corpus("quake/" + name + ".map"))))
                .containsExactly(Game.QUAKE);
        Geometry ours = BspCompiler.compile(source, CompileOptions.DEFAULTS).requireGeometry();
        Geometry peer = Levels.open(TestFiles.corpus("quake/" + name + ".bsp").toString())
                .requireGeometry();
        assertThat((double) ours.cells().size())
                .isLessThanOrEqualTo(1.3 * peer.cells().size());

        List<Vector3d> disputed = points(peer).stream()
                .filter(point -> isOpen(ours, point) != isOpen(peer, point))
                .filter(point -> !isNearSurface(source.stack(), point))
                .toList();
        if (!disputed.isEmpty()) {
            // The peer fills the pockets that detail seals off. So do we, but only when detail blocks sight.
            Geometry sealed =
                    BspCompiler.compile(source, CompileOptions.parse("", true)).requireGeometry();
            assertThat(disputed).allMatch(point -> isOpen(ours, point) && !isOpen(sealed, point));
        }
    }

    /** Half are spread over the level, which is mostly rock, and half lie in and around its cells. */
    private static List<Vector3d> points(Geometry level) {
        List<Cell> rooms = level.cells().stream()
                .filter(cell -> !cell.sky() && !cell.corners().isEmpty())
                .toList();
        Random random = new Random(1);
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < POINTS; i++) {
            Box box = i % 2 == 0
                    ? level.bounds()
                    : rooms.get(random.nextInt(rooms.size())).bounds().grown(8);
            points.add(new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble())
                    .mul(box.size())
                    .add(box.min()));
        }
        return points;
    }

    private static boolean isOpen(Geometry level, Vector3d point) {
        int cell = level.cellAt(point.x, point.y, point.z);
        return cell != BspTree.NO_CELL
                && !level.cells().get(cell).sky()
                && !level.tree().leafAt(point.x, point.y, point.z).solid();
    }

    private static boolean isNearSurface(BrushStack brushes, Vector3d point) {
        return IntStream.range(0, 6)
                .mapToObj(i -> new Vector3d().setComponent(i / 2, i % 2 == 0 ? NEAR_SURFACE : -NEAR_SURFACE))
                .anyMatch(step -> brushes.materialAt(step.add(point)) != brushes.materialAt(point));
    }
}
