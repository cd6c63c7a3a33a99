package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.export.PvsWriter;
import org.pvsbench.level.Levels;
import org.pvsbench.level.export.VisInput;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.testing.Horseshoe;
import org.pvsbench.testing.TestFiles;

class QueryCommandTest {
    private static final String WEST = "32,32,32";
    private static final String EAST = "160,32,32";

    @TempDir
    Path folder;

    private Path level;

    @BeforeEach
    void writeLevel() throws IOException {
        level = folder.resolve("horseshoe.bsp");
        VisInput.write(Horseshoe.scene(), level, VisInput.Tool.ERICW);
    }

    @Test
    void usesTheGivenPvsElseTheStoredElseOneSolvedNow() throws IOException {
        assertThat(query("--from", WEST, "--to", EAST).get("visible_cells")).hasToString("[0,1]");
        PvsWriter.write(Levels.open(level.toString()), VisibilityMatrix.allVisible(3), level);
        assertThat(query("--from", WEST, "--to", EAST).get("visible")).hasToString("true");
        Path pvs = folder.resolve("blind.pvs");
        MatrixFiles.write(Horseshoe.matrix("100", "010", "101"), pvs);
        JsonNode answer = query("--from", WEST, "--to", EAST, "--pvs", pvs);
        assertThat(answer.get("visible")).hasToString("false");
        assertThat(answer.get("cell")).hasToString("0");
        assertThat(answer.get("to_cell")).hasToString("2");
    }

    @Test
    void givesTheLineOfSightWhateverThePvsSays() throws IOException {
        Path pvs = folder.resolve("wrong.txt");
        MatrixFiles.write(Horseshoe.matrix("101", "010", "101"), pvs);
        assertThat(query("--from", WEST, "--to", EAST, "--pvs", pvs)
                        .get("proven")
                        .asText())
                .isEqualTo("hidden");
        JsonNode answer = query("--from", WEST, "--to", "96,96,32", "--pvs", pvs);
        assertThat(answer.at("/line/cells")).hasToString("[0,1]");
        assertThat(answer.at("/line/tightest/1").asDouble()).isCloseTo(64, within(1e-9));
        assertThat(CommandRun.of("query", level, "--from", WEST, "--to", "96,96,32", "--pvs", pvs)
                        .out())
                .contains("line of sight", "the PVS has a hole");
    }

    @Test
    void fromOutsideEverythingIsVisible() throws IOException {
        JsonNode answer = query("--from", "-500,-1.5,0", "--to", EAST);
        assertThat(answer.get("cell")).hasToString("-1");
        assertThat(answer.get("visible")).hasToString("true");
    }

    @Test
    void listsWhomEachActorSees() throws IOException {
        JsonNode actors = query("--from", WEST, "--actor", WEST, "--actor", EAST, "--actor", "96,96,32")
                .get("actors");
        assertThat(actors.findValues("sees")).hasToString("[[2], [2], [0,1]]");
    }

    @Test
    void cullsAndCollidesWithTheFacesOfAMap() throws IOException {
        level = TestFiles.smallCase("baffles.map");
        int allRound = query("--from", "64,64,32").get("faces_to_draw").size();
        JsonNode answer = query("--from", "64,64,32", "--look", "180,0", "--to", "64,64,-8", "--reach", "4");
        assertThat(answer.get("faces_to_draw").size()).isPositive().isLessThan(allRound);
        assertThat(answer.get("collision_faces")).as("the floor").hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"160, 32, 32", "160 32 32", "(160 32 32)", " 1.6e2,+32.0,32 "})
    void readsPointsAsPeopleTypeThem(String point) {
        assertThat(CommandRun.of("query", level, "--from", point).out()).contains("cell 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2", "1,5,2,5,3,5", "1,5 2,5 3", "1,2,", "NaN,0,0", "1e999,0,0", "1f,2,3"})
    void refusesWhatIsNotAPoint(String point) {
        CommandRun run = CommandRun.of("query", level, "--from", point);
        assertThat(run.status()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(run.err()).contains("X,Y,Z", point);
    }

    @Test
    void refusesThePvsOfAnotherLevel() throws IOException {
        Path pvs = folder.resolve("other.pvs");
        MatrixFiles.write(VisibilityMatrix.allVisible(4), pvs);
        CommandRun run = CommandRun.of("query", level, "--from", WEST, "--pvs", pvs);
        assertThat(run.status()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(run.err()).contains("other.pvs", "4 cells");
    }

    private JsonNode query(Object... options) throws IOException {
        CommandRun run = CommandRun.of(Stream.concat(Stream.of("query", level, "--json"), Stream.of(options))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }
}
