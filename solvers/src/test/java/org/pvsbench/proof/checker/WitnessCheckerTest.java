package org.pvsbench.proof.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

class WitnessCheckerTest {
    private static final PortalGraph DOORS =
            new PortalGraph(4, List.of(door(0, 1, 0), door(1, 2, 128), door(2, 3, 64)));
    private static final List<Integer> CELLS = List.of(0, 1, 2);
    private static final List<Integer> PORTALS = List.of(0, 1);

    @Test
    void acceptsALineEitherWay() {
        assertThat(fault(-1, 16, 129, 20, CELLS, PORTALS)).isEmpty();
        assertThat(fault(129, 20, -1, 16, List.of(2, 1, 0), List.of(1, 0))).isEmpty();
    }

    @Test
    void rejectsALineMovedIntoAWall() {
        assertThat(fault(-1, 16, 129, 33, CELLS, PORTALS)).get().asString().contains("edges of portal 1");
    }

    @Test
    void tellsNeighbouringDoublesApartAtTheClearance() {
        double enough = Tolerances.CLEARANCE;
        assertThat(fault(-1, enough, 129, enough, CELLS, PORTALS)).isEmpty();
        assertThat(fault(-1, enough, 129, Math.nextDown(enough), CELLS, PORTALS))
                .isPresent();
    }

    @Test
    void rejectsALineThatGoesBackwardsStopsShortOrSkipsAhead() {
        assertThat(fault(129, 16, -1, 16, CELLS, PORTALS)).get().asString().contains("forward");
        assertThat(fault(16, 16, 16, 16, CELLS, PORTALS)).get().asString().contains("forward");
        assertThat(fault(-1, 16, 127, 16, CELLS, PORTALS)).get().asString().contains("reach portal 1");
        assertThat(fault(1, 16, 129, 16, CELLS, PORTALS)).get().asString().contains("reach portal 0");
        assertThat(fault(-1, 16, 129, 16, List.of(1, 2, 3), List.of(1, 2)))
                .get()
                .asString()
                .contains("out of order");
    }

    @Test
    void rejectsAGrazingLine() {
        assertThat(fault(-1.1e-5, 6, 1.1e-5, 26, List.of(0, 1), List.of(0))).isEmpty();
        assertThat(fault(-0.9e-5, 6, 0.9e-5, 26, List.of(0, 1), List.of(0))).isPresent();
    }

    @Test
    void rejectsAChainThatIsNotTheLevels() {
        assertThat(fault(-1, 16, 129, 16, List.of(0, 1, 3), PORTALS))
                .get()
                .asString()
                .contains("does not join");
        assertThat(fault(-1, 16, 129, 16, CELLS, List.of(0, 3)))
                .get()
                .asString()
                .contains("no portal 3");
        assertThat(fault(-1, 16, 129, 16, CELLS, List.of(0))).get().asString().contains("3 cells and 1 portals");
        assertThat(fault(Double.NaN, 16, 129, 16, CELLS, PORTALS))
                .get()
                .asString()
                .contains("finite");
    }

    @Test
    void takesEachDoubleAtItsExactValue() {
        for (double value :
                new double[] {0.1, -3, 1e300, -1e-300, Double.MIN_VALUE, Math.nextDown(Double.MIN_NORMAL)}) {
            Exact exact = Exact.of(value);
            BigDecimal digits = new BigDecimal(exact.digits());
            BigDecimal power = BigDecimal.valueOf(2).pow(Math.abs(exact.exponent()));
            assertThat(exact.exponent() < 0 ? digits.divide(power) : digits.multiply(power))
                    .isEqualByComparingTo(new BigDecimal(value));
        }
    }

    private static Optional<String> fault(
            double x0, double y0, double x1, double y1, List<Integer> cells, List<Integer> portals) {
        return WitnessChecker.fault(
                DOORS, new Witness(new Vector3d(x0, y0, 50), new Vector3d(x1, y1, 50), cells, portals));
    }

    private static Portal door(int back, int front, double x) {
        return Portal.between(back, front, Winding.of(x, 0, 0, x, 32, 0, x, 32, 128, x, 0, 128));
    }
}
