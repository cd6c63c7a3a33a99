package org.pvsbench.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class WindingTest {
    private static final Winding RECTANGLE = Winding.of(0, 0, 0, 4, 0, 0, 4, 2, 0, 0, 2, 0);
    private static final Plane FLOOR = new Plane(0, 0, 1, 0);

    @Test
    void measuresARectangle() {
        assertThat(RECTANGLE.areaVector().distance(0, 0, 8)).isZero();
        assertThat(RECTANGLE.reversed().areaVector().distance(0, 0, -8)).isZero();
        assertThat(RECTANGLE.width()).isEqualTo(2);
        assertThat(RECTANGLE.inset(0.5).area()).isEqualTo(3);
        assertThat(RECTANGLE.inset(1.01)).isNull();
    }

    @Property(seed = "1", tries = 300)
    void splittingKeepsArea(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Plane plane = Plane.through(
                new Vector3d(random.nextDouble(1, 3), 1, 0),
                new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));

        Winding.Split split = RECTANGLE.split(plane, 1e-9);

        assertThat(split.front().area() + split.back().area()).isCloseTo(8, within(1e-9));
        assertThat(split.front().side(plane, 1e-9)).isEqualTo(Side.FRONT);
        assertThat(split.back().side(plane, 1e-9)).isEqualTo(Side.BACK);
    }

    @Test
    void theToleranceDecidesWhetherAnEdgeIsCut() {
        assertThat(RECTANGLE.clip(new Plane(1, 0, 0, 0.009), 0.01)).isSameAs(RECTANGLE);
        assertThat(RECTANGLE.clip(new Plane(1, 0, 0, 0.011), 0.01).bounds().minX())
                .isEqualTo(0.011);
    }

    @Test
    void aWindingInThePlaneGoesToTheSideThatItFaces() {
        assertThat(RECTANGLE.split(FLOOR, 0)).isEqualTo(new Winding.Split(RECTANGLE, null));
        assertThat(RECTANGLE.split(FLOOR.flipped(), 0)).isEqualTo(new Winding.Split(null, RECTANGLE));
    }

    @Test
    void anOutlineDropsDoubledCornersDentsAndBends() {
        Winding noisy = Winding.of(0, 0, 0, 2, 1e-3, 0, 4, 0, 1e-4, 4, 0, 0, 4 + 1e-6, 1, 0, 4, 2, 0, 0, 2, 0);

        assertThat(ConvexOutline.of(noisy.points(), FLOOR).points())
                .containsExactlyInAnyOrderElementsOf(RECTANGLE.points());
        assertThat(ConvexOutline.of(List.of(new Vector3d(), new Vector3d(1, 0, 0), new Vector3d(2, 0, 0)), FLOOR))
                .isNull();
    }

    @Property(seed = "2", tries = 500)
    void anOutlineKeepsItsAreaHoweverItIsTurned(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Plane plane = Plane.through(
                new Vector3d(700, 300, 50),
                new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
        Vector3d u = plane.tangent();
        Vector3d v = plane.normal().cross(u);
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < 18; i++) {
            points.add(plane.project(new Vector3d())
                    .fma(i % 3 + random.nextDouble(1e-13), u)
                    .fma(i / 3 % 3, v));
        }

        assertThat(ConvexOutline.of(points, plane).area()).isCloseTo(4, within(1e-6));
    }
}
