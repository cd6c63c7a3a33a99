package org.pvsbench.level.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.geometry.Box;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;
import org.pvsbench.testing.TestFiles;

class ViewCellsTest {
    private static final String GVS_SCENES =
            "CITY models/city.obj\r\n0 0 0\r\n1 1 1\r\n0 0 0\r\n\r\nTIES models/ties.obj\r\n10 0 0\r\n2 4 6\r\n0 90\r\n";

    private final Path folder;

    ViewCellsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void eachShapeGivesItsCells() throws IOException {
        assertThat(bounds("\uFEFF# two corners\r\nBox 1 2 3\t0 0 0 # in any order"))
                .containsExactly(new Box(0, 0, 0, 1, 2, 3));
        assertThat(bounds("turned-box 10 0 0  2 4 6  90 0 90")).containsExactly(new Box(7, -1, -2, 13, 1, 2));
        assertThat(bounds("rectangle 0 0 1  2 0 1  0 3 1")).containsExactly(new Box(0, 0, 1, 2, 3, 1));
        assertThat(bounds("grid 0 0 0 4 1 2  2 1 2"))
                .hasSize(4)
                .startsWith(new Box(0, 0, 0, 2, 1, 1), new Box(2, 0, 0, 4, 1, 1));
        assertThat(bounds("path 2  0 0 0  4 0 0  4 0 1"))
                .containsExactly(
                        new Box(0, -1, -1, 2, 1, 1), new Box(2, -1, -1, 4, 1, 1), new Box(3, -1, -0.5, 5, 1, 1.5));
    }

    @Test
    void aCellMayLookOneWay() throws IOException {
        Frustum frustum = cells("box 0 0 0 1 1 1 look 2 0 0 up 1 0 3 fov 90 60", "")
                .get(0)
                .frustum()
                .orElseThrow();
        assertThat(frustum.forward().distance(1, 0, 0) + frustum.up().distance(0, 0, 1))
                .isZero();
        assertThat(frustum.halfWidth()).isCloseTo(1, within(1e-12));
        assertThat(frustum.halfHeight()).isCloseTo(Math.sqrt(1 / 3.0), within(1e-12));
        assertThat(cells("path 1  0 0 0  1 0 0  1 0 1 look ahead up 0 1 0", ""))
                .extracting(cell -> cell.frustum().orElseThrow().forward())
                .containsExactly(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1));
    }

    @Test
    void theScenesOfGvsAreChosenByTheMeshsNameOrTheirOwn() throws IOException {
        assertThat(bounds(GVS_SCENES)).containsExactly(new Box(10, 0, -2, 16, 4, 0));
        assertThat(cells(GVS_SCENES, ":CITY:center").get(0).bounds())
                .isEqualTo(new Box(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5));
        assertThatThrownBy(() -> cells(GVS_SCENES, ":TOWN")).hasMessageContaining("'CITY', 'TIES'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "# nothing|has no view cells",
                "bx 0 0 0 1 1 1|did you mean 'box'?",
                "box 0 0 0 1 1|line 1: the line ends where a number should be",
                "box 0 0 0 1 1 1 1|'1' is more than a box takes",
                "grid 0 0 0 1 1 1 2 0.5 1|each a whole number from 1",
                "grid 0 0 0 1 1 1 9999 9999 9999|over 1,000,000 cells",
                "path 1 0 0 0|two different points",
                "box 0 0 0 1 1 1 look 0 1 0 up 0 2 0|that differs from it",
                "box 0 0 0 1 1 1 look 1 0 0 fov 180|below 180"
            })
    void aFaultIsNamed(String text, String message) {
        assertThatThrownBy(() -> cells(text, ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("cells.txt", message);
    }

    @Test
    void withNoneGivenSomeAreChosenAndSaved() throws IOException {
        String mesh = Files.copy(TestFiles.smallCase("meshes/fused.obj"), folder.resolve("a.obj"))
                .toString();
        Scene first = Levels.open(mesh);
        assertThat(first.warnings()).singleElement().asString().contains("saved as " + folder.resolve("a.cells"));
        Scene second = Levels.open(mesh);
        assertThat(second.warnings()).isEmpty();
        assertThat(second.hash()).isEqualTo(first.hash());
    }

    @Test
    void chosenCellsAndTheTownsOwnHoldNoCorner() throws IOException {
        Mesh town = Levels.open("builtin:town:triangles=6000,cells=20").requireMesh();
        Triangles triangles = town.triangles();
        List<Box> chosen = bounds(OpenCells.choose("town", triangles));
        assertThat(chosen).hasSize(3).allMatch(box -> box.minY() > 0);
        for (Box box : Stream.concat(chosen.stream(), town.cells().stream().map(ViewCell::bounds))
                .toList()) {
            assertThat(IntStream.range(0, triangles.vertexCount()))
                    .noneMatch(vertex -> box.contains(
                            triangles.coordinate(vertex, 0),
                            triangles.coordinate(vertex, 1),
                            triangles.coordinate(vertex, 2)));
        }
    }

    @Test
    void theTownFollowsItsSeedAndSizeAndItsSolidsFaceOutwards() {
        Scene town = Levels.open("builtin:town:triangles=20000");
        assertThat(town.targetCount()).isBetween(18_000, 22_000);
        assertThat(Levels.open("builtin:town:triangles=20000").hash()).isEqualTo(town.hash());
        assertThat(Levels.open("builtin:town:triangles=20000,seed=2").hash()).isNotEqualTo(town.hash());
        Triangles triangles = town.requireMesh().triangles();
        double[] volumes = new double[triangles.objectNames().size()];
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            volumes[triangles.objectOf(triangle)] += triangles
                    .corner(triangle, 0, new Vector3d())
                    .cross(triangles.corner(triangle, 1, new Vector3d()))
                    .dot(triangles.corner(triangle, 2, new Vector3d()));
        }
        assertThat(Arrays.stream(volumes).min().orElseThrow()).isPositive();
    }

    private List<Box> bounds(String text) throws IOException {
        return cells(text, "").stream().map(ViewCell::bounds).toList();
    }

    private List<ViewCell> cells(String text, String choices) throws IOException {
        Path file = Files.writeString(folder.resolve("cells.txt"), text);
        ReadOptions options = ReadOptions.DEFAULTS.with(ReadOptions.CELLS, file + choices);
        return Levels.open(TestFiles.smallCase("meshes/ties.obj").toString(), options)
                .requireMesh()
                .cells();
    }
}
