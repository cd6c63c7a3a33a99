package org.pvsbench.level.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.BspTree.Leaf;
import org.pvsbench.scene.BspTree.Node;
import org.pvsbench.scene.Face;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

class PartitionTest {
    private static final Box BOX = new Box(0, 0, 0, 100, 100, 100);

    /** Cell i lies behind the i-th plane and in front of all before it. */
    private static BspTree chain(List<Plane> planes) {
        int count = planes.size();
        List<Node> nodes = IntStream.range(0, count)
                .mapToObj(i -> new Node(planes.get(i), i + 1 < count ? i + 1 : ~count, ~i))
                .toList();
        return new BspTree(
                0,
                nodes,
                IntStream.rangeClosed(0, count)
                        .mapToObj(cell -> new Leaf(cell, false))
                        .toList());
    }

    private static BspTree randomTree(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < 31; i++) {
            Vector3d point = new Vector3d(random.nextDouble(100), random.nextDouble(100), random.nextDouble(100));
            Plane plane = Plane.through(
                    point, new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
            nodes.add(i < 15 ? new Node(plane, 2 * i + 1, 2 * i + 2) : new Node(plane, ~(2 * i - 30), ~(2 * i - 29)));
        }
        return new BspTree(
                0,
                nodes,
                IntStream.range(0, 32).mapToObj(cell -> new Leaf(cell, false)).toList());
    }

    /** By the divergence theorem, so a wall that is missing, doubled or turned round changes the sum. */
    @Property(seed = "1", tries = 60)
    void wallsAndPortalsEncloseCellsThatFillTheBox(@ForAll long seed) {
        Partition partition = new Partition(randomTree(seed), 32, BOX);
        PortalGraph graph = partition.portals((back, front) -> (back + front) % 3 != 0);
        Geometry geometry =
                partition.geometry(graph, List.of(), () -> Collections.nCopies(32, List.of()), cell -> false);
        double volume = 0;
        for (int cell = 0; cell < 32; cell++) {
            List<Winding> outwards = new ArrayList<>();
            geometry.cells().get(cell).walls().forEach(wall -> outwards.add(wall.reversed()));
            for (int portal : graph.portalsOf(cell)) {
                outwards.add(graph.portals().get(portal).leaving(cell).winding());
            }
            assertThat(outwards.stream()
                            .map(Winding::areaVector)
                            .reduce(new Vector3d(), Vector3d::add)
                            .length())
                    .isLessThan(1);
            volume += outwards.stream()
                    .mapToDouble(side -> side.areaVector().dot(side.center()) / 3)
                    .sum();
        }
        assertThat(volume).isCloseTo(1e6, within(50.0));
    }

    @Property(seed = "2", tries = 60)
    void eachPortalLeadsFromItsBackCellIntoItsFrontCell(@ForAll long seed) {
        BspTree tree = randomTree(seed);
        List<Portal> portals =
                new Partition(tree, 32, BOX).portals((back, front) -> true).portals();
        assertThat(portals)
                .filteredOn(portal -> portal.winding().width() > 0.5)
                .isNotEmpty()
                .allSatisfy(portal -> {
                    Vector3d before =
                            portal.winding().center().fma(-1e-6, portal.plane().normal());
                    Vector3d after =
                            portal.winding().center().fma(1e-6, portal.plane().normal());
                    assertThat(tree.leafAt(before.x, before.y, before.z).cell()).isEqualTo(portal.back());
                    assertThat(tree.leafAt(after.x, after.y, after.z).cell()).isEqualTo(portal.front());
                });
    }

    @Test
    void aRepeatedPlaneGivesOnePortalAndAThinCellTwo() {
        for (double gap : new double[] {0, 0.0005}) {
            Partition repeated =
                    new Partition(chain(List.of(new Plane(1, 0, 0, 50), new Plane(1, 0, 0, 50 + gap))), 3, BOX);
            assertThat(repeated.portals((back, front) -> true).portals())
                    .map(portal -> portal.back() + "-" + portal.front())
                    .containsExactly("0-2");
        }
        Partition thin = new Partition(chain(List.of(new Plane(1, 0, 0, 50), new Plane(1, 0, 0, 50.002))), 3, BOX);
        assertThat(thin.portals((back, front) -> true).portals())
                .map(portal -> portal.back() + "-" + portal.front())
                .containsExactly("0-1", "1-2");
    }

    @Test
    void aFaceIsListedByTheCellsThatItLiesInOrFaces() {
        Face floor = new Face(List.of(Winding.of(10, 10, 0, 90, 10, 0, 90, 90, 0)));
        Face onTheCut = new Face(List.of(Winding.of(50, 0, 0, 50, 0, 9, 50, 9, 9)));
        Partition halves = new Partition(chain(List.of(new Plane(1, 0, 0, 50))), 2, BOX);
        assertThat(halves.facesTouching(List.of(floor, onTheCut))).containsExactly(List.of(0, 1), List.of(0));
    }

    @Test
    void aTreeTooDeepForRecursionIsNoTrouble() {
        BspTree deep = chain(IntStream.range(1, 30_000)
                .mapToObj(i -> new Plane(1, 0, 0, i / 300.0))
                .toList());
        Partition partition = new Partition(CellSubtrees.claim(CellSubtrees.renumber(deep)), 30_000, BOX);
        assertThat(partition.portals((back, front) -> true).portals().size()).isEqualTo(29_999);
    }
}
