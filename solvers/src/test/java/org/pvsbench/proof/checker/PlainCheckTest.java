package org.pvsbench.proof.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

class PlainCheckTest {
    /** The lines pass a slanted door within a few roundings of the clearance, on both sides of it. */
    @Test
    void acceptsNoLineThatExactArithmeticRejects() {
        Winding door = Winding.of(1000, 0, 0, 1030, 70, 0, 1041, 70, 90, 1011, 0, 90);
        PortalGraph graph = new PortalGraph(2, List.of(Portal.between(0, 1, door)));
        Plane edge = graph.portals().get(0).winding().edgePlanes().get(0);
        SplittableRandom random = new SplittableRandom(1);
        int accepted = 0;
        int rejected = 0;
        for (int line = 0; line < 2000; line++) {
            double beyond = Math.scalb(random.nextDouble(-1, 1), -random.nextInt(20, 50));
            Vector3d point = edge.shifted(graph.clearance() + beyond).project(door.center());
            Vector3d way = new Vector3d(50, random.nextDouble(-60, 60), random.nextDouble(-60, 60));
            Witness witness =
                    Witness.of(point.sub(way, new Vector3d()), point.add(way), new int[] {0, 1}, new int[] {0});
            boolean isTrue = WitnessChecker.fault(graph, witness).isEmpty();
            assertThat(WitnessChecker.holds(graph, witness)).isEqualTo(isTrue);
            accepted += PlainCheck.surelyPasses(graph, witness) ? 1 : 0;
            rejected += isTrue ? 0 : 1;
        }
        assertThat(Math.min(accepted, rejected)).isGreaterThan(200);
    }
}
