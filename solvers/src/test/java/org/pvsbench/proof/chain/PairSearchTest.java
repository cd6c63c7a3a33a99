package org.pvsbench.proof.chain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.method.flood.Clip;
import org.pvsbench.method.flood.PortalFlood;
import org.pvsbench.scene.PortalGraph;

class PairSearchTest {
    private static final double DELTA = Tolerances.CLEARANCE;

    @Property(seed = "4", tries = 300)
    void noSampledLinePassesAChainJudgedBlocked(@ForAll long seed, @ForAll @IntRange(min = 3, max = 10) int portals) {
        PortalGraph chain = RandomChains.scattered(seed, portals, 18);
        Decision verdict = endToEnd(chain);
        assertThat(verdict).isNotEqualTo(Decision.UNDECIDED);
        if (verdict instanceof Decision.Blocked) {
            assertThat(someSampledLinePasses(chain)).isFalse();
        }
    }

    @Property(seed = "5", tries = 300)
    void findsALineThatBarelyClearsEveryPortal(@ForAll long seed, @ForAll @IntRange(min = 3, max = 14) int portals) {
        assertThat(endToEnd(RandomChains.grazedByOneLine(seed, portals, DELTA + 1e-5, new Vector3d())))
                .isInstanceOf(Decision.Seen.class);
    }

    @Property(seed = "6", tries = 40)
    void roundingFarFromTheOriginBlocksNoLine(@ForAll long seed) {
        PortalGraph chain = RandomChains.grazedByOneLine(seed, 12, DELTA + 2e-9, new Vector3d(3e5, -2e5, 1e5));
        assertThat(decide(chain, DELTA, 20_000)).isNotEqualTo(Decision.BLOCKED);
    }

    @Test
    void agreesWithTheFloodOnThreePortals() {
        int blocked = 0;
        for (long seed = 0; seed < 300; seed++) {
            PortalGraph chain = RandomChains.scattered(seed, 3, 50);
            boolean floodSees = floodSees(chain);
            assertThat(endToEnd(chain))
                    .as("seed %d", seed)
                    .isInstanceOf(floodSees ? Decision.Seen.class : Decision.Blocked.class);
            blocked += floodSees ? 0 : 1;
        }
        assertThat(blocked).isBetween(50, 250);
    }

    /** With next to no clearance, so that the difference is not that of the two margins. */
    @Test
    void blocksLongerChainsThatTheFloodKeeps() {
        List<PortalGraph> excess = LongStream.range(0, 300)
                .mapToObj(seed -> RandomChains.scattered(seed, 8, 18))
                .filter(chain -> floodSees(chain) && decide(chain, 1e-8, 1_000_000) instanceof Decision.Blocked)
                .toList();
        assertThat(excess).isNotEmpty().noneMatch(PairSearchTest::someSampledLinePasses);
    }

    @Test
    void anOverlapMustLeaveTheClearanceOnBothSides() {
        assertThat(endToEnd(overlapping(2 * DELTA + 1e-6))).isInstanceOf(Decision.Seen.class);
        assertThat(endToEnd(overlapping(2 * DELTA - 1e-6))).isEqualTo(Decision.BLOCKED);
    }

    @Test
    void aLargerClearanceCanBeAskedFor() {
        assertThat(decide(overlapping(3), 1.49, 1000)).isInstanceOf(Decision.Seen.class);
        assertThat(decide(overlapping(3), 1.51, 1000)).isEqualTo(Decision.BLOCKED);
    }

    @Test
    void noLineTurnsBackThroughThePlaneItCameIn() {
        Winding in = Winding.of(0, 0, 0, 0, 512, 0, 0, 512, 8, 0, 0, 8);
        Winding out = Winding.of(0, 100, 8, 0, 612, 8, 0, 612, 16, 0, 100, 16).reversed();
        assertThat(endToEnd(RandomChains.of(List.of(in, out)))).isEqualTo(Decision.BLOCKED);
    }

    @Test
    void portalsMustBeMetInOrder() {
        assertThat(endToEnd(
                        RandomChains.of(List.of(door(0, 0, 32), door(64, 0, 32), door(65, 0, 32), door(128, 0, 32)))))
                .isInstanceOf(Decision.Seen.class);
        assertThat(endToEnd(
                        RandomChains.of(List.of(door(0, 0, 32), door(65, 0, 32), door(64, 0, 32), door(128, 0, 32)))))
                .isEqualTo(Decision.BLOCKED);
    }

    /** A line that lies in the middle portal's plane breaks none of its conditions, wherever it runs. */
    @Test
    void aLineInAPortalsPlaneDoesNotPassIt() {
        Winding beside = Winding.of(50, 16, 200, 50, 16, 300, 100, 16, 300, 100, 16, 200);
        assertThat(endToEnd(RandomChains.of(List.of(door(0, 0, 32), beside, door(150, 0, 32)))))
                .isEqualTo(Decision.BLOCKED);
    }

    @Test
    void tooLittleEffortLeavesAPairUndecided() {
        assertThat(decide(overlapping(3), DELTA, 1)).isEqualTo(Decision.UNDECIDED);
    }

    private static PortalGraph overlapping(double overlap) {
        return RandomChains.of(List.of(door(0, 0, 32), door(128, 32 - overlap, 128), door(256, 0, 32)));
    }

    private static Winding door(double x, double fromY, double toY) {
        return Winding.of(x, fromY, 0, x, toY, 0, x, toY, 128, x, fromY, 128);
    }

    private static Decision endToEnd(PortalGraph chain) {
        return decide(chain, DELTA, 1_000_000);
    }

    private static Decision decide(PortalGraph chain, double clearance, long effort) {
        return new PairSearch(new ExitTable(chain.withClearance(clearance)), (a, b) -> true)
                .decide(0, chain.cellCount() - 1, Effort.upTo(effort));
    }

    private static boolean floodSees(PortalGraph chain) {
        try (Context context = new Context(1, 1)) {
            return PortalFlood.solve(chain, Clip.SOURCE, context).matrix().sees(0, chain.cellCount() - 1);
        }
    }

    private static boolean someSampledLinePasses(PortalGraph chain) {
        SplittableRandom random = new SplittableRandom(1);
        PortalWalk walk = new PortalWalk(new FlatPortals(chain));
        int portals = chain.portals().size();
        for (int line = 0; line < 4096; line++) {
            Vector3d start = pointOn(chain.portals().get(0).winding(), random);
            Vector3d way =
                    pointOn(chain.portals().get(portals - 1).winding(), random).sub(start);
            if (walk.through(0, 0, start.x, start.y, start.z, way.x, way.y, way.z) == portals) {
                return true;
            }
        }
        return false;
    }

    private static Vector3d pointOn(Winding winding, SplittableRandom random) {
        int corner = random.nextInt(winding.size());
        return winding.point(corner)
                .lerp(winding.point((corner + 1) % winding.size()), random.nextDouble())
                .lerp(winding.center(), random.nextDouble() * random.nextDouble());
    }
}
