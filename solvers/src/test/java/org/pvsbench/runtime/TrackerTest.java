package org.pvsbench.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.BspTree.Leaf;
import org.pvsbench.scene.BspTree.Node;
import org.pvsbench.scene.Geometry;
import org.pvsbench.testing.Horseshoe;
import org.pvsbench.testing.TestFiles;

class TrackerTest {
    private static final Box BOUNDS = new Box(-100, -100, -100, 100, 100, 100);

    @Property(seed = "5", tries = 40)
    void agreesWithDescentInRandomTrees(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        assertThat(wanderAndCompare(randomTree(random), random, 5_000)).hasSizeGreaterThan(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"quake/lq_e1m1.bsp", "quake3/oa_dm1.bsp"})
    void agreesWithDescentInRealLevels(String name) {
        Geometry geometry = Levels.open(TestFiles.corpus(name).toString()).requireGeometry();
        Set<Integer> visited = wanderAndCompare(geometry, new SplittableRandom(1), 500_000);
        assertThat(visited).hasSizeGreaterThan(geometry.cells().size() / 2);
    }

    @Test
    void noticesTheLeastStepAcrossAPlane() {
        Tracker tracker = RuntimeLevel.of(Horseshoe.scene().requireGeometry()).newTracker();
        assertThat(tracker.moveTo(new Vector3d(32, 64, 32))).isEqualTo(1);
        assertThat(tracker.moveTo(new Vector3d(32, Math.nextDown(64.0), 32))).isEqualTo(0);
        assertThat(tracker.moveTo(new Vector3d(Double.NaN))).isEqualTo(BspTree.NO_CELL);
        assertThat(tracker.moveTo(new Vector3d(1e300))).isEqualTo(BspTree.NO_CELL);
        assertThat(tracker.moveTo(new Vector3d(32, 64, 32))).isEqualTo(1);
    }

    /** Steps of all sizes, with teleports, and with landings on whole coordinates, where planes lie. */
    private static Set<Integer> wanderAndCompare(Geometry geometry, SplittableRandom random, int moves) {
        RuntimeLevel level = RuntimeLevel.of(geometry);
        Tracker tracker = level.newTracker();
        Set<Integer> visited = new HashSet<>();
        Vector3d position = geometry.bounds().center();
        for (int move = 0; move < moves; move++) {
            if (random.nextInt(50) == 0) {
                position = pointIn(
                        geometry.cells().isEmpty()
                                ? geometry.bounds().grown(10)
                                : geometry.cells()
                                        .get(random.nextInt(geometry.cells().size()))
                                        .bounds(),
                        random);
            }
            position.fma(Math.pow(2, random.nextDouble(-6, 5)), direction(random));
            if (random.nextInt(10) == 0) {
                position.round();
            }
            int expected = geometry.cellAt(position.x, position.y, position.z);
            if (tracker.moveTo(position) != expected || level.cellAt(position) != expected) {
                throw new AssertionError("move " + move + " to " + position + " should end in cell " + expected);
            }
            visited.add(expected);
        }
        return visited;
    }

    /** Of any shape, with planes along the axes or askew. Each leaf is a cell. */
    private static Geometry randomTree(SplittableRandom random) {
        List<Node> nodes = new ArrayList<>();
        List<Leaf> leaves = new ArrayList<>();
        int root = grow(random, 200, nodes, leaves);
        return new Geometry(List.of(), List.of(), new BspTree(root, nodes, leaves), BOUNDS, 1);
    }

    private static int grow(SplittableRandom random, int leafCount, List<Node> nodes, List<Leaf> leaves) {
        if (leafCount == 1) {
            leaves.add(new Leaf(leaves.size(), false));
            return ~(leaves.size() - 1);
        }
        Vector3dc normal = random.nextBoolean() ? direction(random) : new Vector3d().setComponent(random.nextInt(3), 1);
        Plane plane = Plane.through(pointIn(BOUNDS.grown(-50), random).round(), normal);
        int inFront = random.nextInt(1, leafCount);
        nodes.add(new Node(
                plane, grow(random, inFront, nodes, leaves), grow(random, leafCount - inFront, nodes, leaves)));
        return nodes.size() - 1;
    }

    static Vector3d pointIn(Box box, SplittableRandom random) {
        return box.size()
                .mul(random.nextDouble(), random.nextDouble(), random.nextDouble())
                .add(box.min());
    }

    static Vector3d direction(SplittableRandom random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }
}
