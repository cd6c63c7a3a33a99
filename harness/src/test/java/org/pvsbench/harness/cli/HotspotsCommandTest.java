package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class HotspotsCommandTest {
    private static final String LEVEL = "builtin:rooms:cells=60";

    @Test
    void listsTheCellsThatDrawMostWithPointsAndLinesThatAreInThem() throws IOException {
        Scene scene = Levels.open(LEVEL);
        Geometry geometry = scene.requireGeometry();
        VisibilityMatrix pvs = Spec.parse("portal-flood").run(scene).matrix();
        List<Long> mostFaces = IntStream.range(0, scene.cellCount())
                .mapToObj(cell -> pvs.targetsOf(cell).stream()
                        .boxed()
                        .flatMap(seen -> geometry.cells().get(seen).faces().stream())
                        .distinct()
                        .count())
                .sorted(Comparator.reverseOrder())
                .limit(3)
                .toList();

        JsonNode spots = Json.MAPPER
                .readTree(
                        CommandRun.of("hotspots", LEVEL, "--show", 3, "--json").out())
                .get("hotspots");

        assertThat(spots).extracting(spot -> spot.get("faces").asLong()).isEqualTo(mostFaces);
        for (JsonNode spot : spots) {
            Vector3d start = pointOf(spot.at("/line/start"));
            Vector3d end = pointOf(spot.at("/line/end"));
            assertThat(List.of(pointOf(spot.get("stand_at")), start))
                    .allMatch(
                            point -> geometry.cellAt(point) == spot.get("cell").asInt());
            assertThat(geometry.cellAt(end)).isEqualTo(spot.get("far_cell").asInt());
            assertThat(IntStream.range(0, 2000)
                            .map(step -> geometry.cellAt(start.lerp(end, step / 2000.0, new Vector3d()))))
                    .doesNotContain(BspTree.NO_CELL);
        }
    }

    @Test
    void printsForAPersonAndRefusesPortalsAlone() {
        assertThat(CommandRun.of("hotspots", "builtin:corridor", "--show", 1).out())
                .contains("faces of 5 cells", "stand at", "tightest at");
        assertThat(CommandRun.of("hotspots", TestFiles.smallCase("zigzag.prt")).err())
                .contains("has portals only");
    }

    private static Vector3d pointOf(JsonNode xyz) {
        return new Vector3d(
                xyz.get(0).asDouble(), xyz.get(1).asDouble(), xyz.get(2).asDouble());
    }
}
