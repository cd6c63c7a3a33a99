package org.pvsbench.proof.certify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Settings;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.flood.Clip;
import org.pvsbench.method.flood.MergedFlood;
import org.pvsbench.method.flood.PortalFlood;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.RandomScenes;

/** Neither the unit of length nor the way that an opening is cut into portals may hide a visible pair. */
class AnyUnitTest {
    private static final double[] FACTORS = {1e-3, 1 / 300.0, 1 / 64.0, 0.1, 7, 1000};

    @Property(seed = "1", tries = 18)
    void scalingThePortalsLosesNoPair(@ForAll long seed, @ForAll @IntRange(max = 5) int factor) {
        PortalGraph graph = RandomScenes.scene(seed).graph();
        List<Portal> scaled = graph.portals().stream()
                .map(portal -> Portal.between(
                        portal.back(), portal.front(), portal.winding().scaled(FACTORS[factor])))
                .toList();
        assertNoneLost(graph, new PortalGraph(graph.cellCount(), scaled));
    }

    @Property(seed = "2", tries = 12)
    void cuttingPortalsIntoStripsLosesNoPair(@ForAll long seed) {
        PortalGraph graph = RandomScenes.scene(seed).graph();
        SplittableRandom random = new SplittableRandom(seed);
        List<Portal> pieces = graph.portals().stream()
                .flatMap(portal -> strips(portal, random.nextInt(8) == 0 ? 20 : 2).stream())
                .toList();
        assertNoneLost(graph, new PortalGraph(graph.cellCount(), pieces));
    }

    @Test
    void aSeamBlocksNoLineThatRunsAlongIt() {
        List<Portal> portals = List.of(
                Portal.between(0, 1, door(0, 31.985, 32.015)),
                Portal.between(1, 2, door(64, 0, 32)),
                Portal.between(1, 2, door(64, 32, 64)),
                Portal.between(2, 3, door(128, 31.985, 32.015)));
        assertThat(certify(new PortalGraph(4, portals)).lower().pairCount()).isEqualTo(12);
    }

    @Test
    void aWindowOfThinCellsIsOpen() {
        List<Portal> portals =
                new ArrayList<>(List.of(Portal.between(0, 1, door(0, 0, 64)), Portal.between(2, 3, door(192, 0, 64))));
        for (int strip = 0; strip < 5; strip++) {
            portals.add(Portal.between(1, 4 + strip, door(64, 30 + strip * 0.001, 30.001 + strip * 0.001)));
            portals.add(Portal.between(4 + strip, 2, door(72, 30 + strip * 0.001, 30.001 + strip * 0.001)));
        }
        assertThat(certify(new PortalGraph(9, portals)).lower().sees(0, 3)).isTrue();
    }

    /** Both copies are off Quake's scale, and a power of two rounds nothing, so every bit must agree. */
    @Test
    void noGeneratorDependsOnTheUnit() {
        Scene small = BspCompiler.compile("small", RandomScenes.operations(3).scaled(0x1p-10));
        Scene large = BspCompiler.compile("large", RandomScenes.operations(3).scaled(0x1p10));
        assertThat(large.graph().clearance()).isEqualTo(0x1p20 * small.graph().clearance());
        for (Generator generator : ServiceLoader.load(Generator.class)) {
            if (!generator.ladders().isEmpty() && generator.needs().stream().allMatch(need -> need.isMetBy(small))) {
                try (Context context = new Context(1, 1)) {
                    Settings settings = Settings.parse(
                            generator.parameters(), generator.name().equals("guided-lines") ? "lines=2000" : "");
                    assertThat(generator.generate(small, settings, context).matrix())
                            .as(generator.name())
                            .isEqualTo(
                                    generator.generate(large, settings, context).matrix());
                }
            }
        }
    }

    private static void assertNoneLost(PortalGraph original, PortalGraph changed) {
        VisibilityMatrix visible = certify(original).lower();
        assertThat(visible.minus(certify(changed).upper()).pairCount()).isZero();
        try (Context context = new Context(1, 1)) {
            assertThat(visible.minus(MergedFlood.solve(changed, context).matrix())
                            .pairCount())
                    .isZero();
            for (Clip clip : Clip.values()) {
                assertThat(visible.minus(PortalFlood.solve(changed, clip, context)
                                        .matrix())
                                .pairCount())
                        .isZero();
            }
        }
    }

    private static Certificate certify(PortalGraph graph) {
        try (Context context = new Context(1, 1)) {
            return Certifier.certify(graph, Budget.ofWork(200_000), context);
        }
    }

    /** All but the two at the sides are narrower than δ. */
    private static List<Portal> strips(Portal portal, int count) {
        List<Portal> strips = new ArrayList<>();
        Plane cut = Plane.through(portal.winding().center(), portal.plane().tangent());
        Winding rest = portal.winding();
        for (int strip = 1; strip < count && rest != null; strip++) {
            Winding.Split parts = rest.split(cut.shifted(0.005 * strip), 0);
            if (parts.back() != null) {
                strips.add(new Portal(portal.back(), portal.front(), parts.back(), portal.plane()));
            }
            rest = parts.front();
        }
        if (rest != null) {
            strips.add(new Portal(portal.back(), portal.front(), rest, portal.plane()));
        }
        return strips;
    }

    private static Winding door(double x, double fromY, double toY) {
        return Winding.of(x, fromY, 0, x, toY, 0, x, toY, 128, x, fromY, 128);
    }
}
