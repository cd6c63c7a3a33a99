package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.audit.Audit;
import org.pvsbench.proof.audit.Hole;
import org.pvsbench.proof.certify.Replay;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;
import org.pvsbench.testing.TestFiles;

class AuditCommandTest {
    private static final Path HAIRLINE = TestFiles.smallCase("hairline.prt");

    @TempDir
    Path folder;

    @Test
    void aHoleFailsTheAuditUnlessItIsNarrowOrAccepted() {
        Path pvs = solved(TestFiles.smallCase("zigzag.prt"));
        Path holes = folder.resolve("holes.csv");
        CommandRun run = CommandRun.of("audit", HAIRLINE, "--pvs", pvs, "--out", holes);
        assertThat(run.status()).isOne();
        assertThat(run.out()).contains("<->", "Holes: 2 visible pairs");
        assertThat(CommandRun.of("verify-witnesses", HAIRLINE, holes).out()).startsWith("1 of 1");
        assertThat(CommandRun.of("audit", HAIRLINE, "--pvs", pvs, "--accept", holes)
                        .status())
                .isZero();
        assertThat(CommandRun.of("audit", HAIRLINE, "--pvs", pvs, "--min-clearance", "0.1")
                        .status())
                .isZero();
        assertThat(CommandRun.of("audit", HAIRLINE, "--pvs", pvs, "--accept", holes, "--out", holes)
                        .status())
                .isEqualTo(2);
    }

    @Test
    void theWitnessesGivenAreNotWrittenOver() {
        Path holes = folder.resolve("holes.csv");
        Path pvs = solved(TestFiles.smallCase("zigzag.prt"));
        CommandRun.of("audit", HAIRLINE, "--pvs", pvs, "--out", holes);

        assertThat(CommandRun.of("audit", HAIRLINE, "--pvs", solved(HAIRLINE), "--witnesses", holes, "--out", holes)
                        .status())
                .isEqualTo(2);
        assertThat(holes).content().hasLineCount(2);
    }

    @Test
    void thePointsPrintedLieInTheCellsPrinted() {
        Scene scene = Levels.open("builtin:corridor");
        Portal door = scene.graph().portals().get(0);
        Vector3dc hair = door.plane().normal().mul(1e-5);
        Witness line = new Witness(
                door.winding().center().sub(hair),
                door.winding().center().add(hair),
                List.of(door.back(), door.front()),
                List.of(0));
        Hole hole = new Hole(door.back(), door.front(), () -> line, true, 1, Hole.InTheWay.NOTHING, Hole.Status.FAULT);
        Replay none = new Replay(List.of(), VisibilityMatrix.allVisible(1), 0);
        StringWriter out = new StringWriter();
        new AuditPrinter(new Audit(List.of(hole), List.of(), 0, 0, 0, none), scene, 1, new PrintWriter(out))
                .printHoles();

        List<String> words = List.of(out.toString().strip().split("\\s+", -1));
        assertThat(words.subList(words.size() - 2, words.size()))
                .map(point -> cellAt(scene, point))
                .containsExactly(door.back(), door.front());
    }

    @Test
    void anAuditCutShortDoesNotSoundLikeAPass() {
        String level = "builtin:corridor";
        Path pvs = folder.resolve("flood.pvs");
        CommandRun.of("solve", level, "-o", pvs);

        CommandRun run = CommandRun.of("audit", level, "--pvs", pvs, "--seconds", "1e-9");
        assertThat(run.out()).contains("the budget ran out");
        assertThat(run.status()).isEqualTo(Subcommand.UNDECIDED);
    }

    @Test
    void witnessesOfOneBuildServeAnotherWithOtherCells() {
        String level = "builtin:rooms:cells=60";
        Path other = folder.resolve("other.bsp");
        Path pvs = folder.resolve("sparse.pvs");
        Path witnesses = folder.resolve("witnesses.csv");
        assertThat(CommandRun.of("certify", level, "--out", folder).status()).isZero();
        assertThat(CommandRun.of("export", level, "--compile", "balance=1,coplanar=0", "-o", other)
                        .status())
                .isZero();
        assertThat(CommandRun.of("solve", other, "-g", "guided-lines:lines=50", "-o", pvs)
                        .status())
                .isZero();
        assertThat(CommandRun.of("verify-witnesses", other, witnesses).status()).isOne();

        // With no time to search, only the witnesses can show the holes.
        assertThat(CommandRun.of("audit", other, "--pvs", pvs, "--seconds", "1e-9")
                        .status())
                .isEqualTo(Subcommand.UNDECIDED);
        assertThat(CommandRun.of("audit", other, "--pvs", pvs, "--seconds", "1e-9", "--witnesses", witnesses)
                        .status())
                .isOne();
    }

    @Test
    void findsTheHoleThatALostPortalLeaves() throws IOException {
        Path level = folder.resolve("level.bsp");
        Path portals = folder.resolve("level.prt");
        assertThat(CommandRun.of("export", "builtin:corridor", "-o", level).status())
                .isZero();
        assertThat(CommandRun.of("audit", level, "--pvs", solved(level)).out()).startsWith("No holes: ");

        List<String> lines = new ArrayList<>(Files.readAllLines(portals));
        assertThat(lines.get(0)).isEqualTo("PRT1");
        lines.set(2, String.valueOf(Integer.parseInt(lines.get(2)) - 1));
        lines.remove(8);
        Files.write(portals, lines);
        CommandRun run = CommandRun.of("audit", level, "--pvs", solved(level));
        assertThat(run.status()).isOne();
        assertThat(run.out()).contains("the portal file lacks, taken as open here: 1", "Holes: 6 visible pairs");
    }

    @Test
    void saysWhenThereIsNoPvsAndOverwritesNoOtherFile() throws IOException {
        assertThat(CommandRun.of("audit", HAIRLINE).err()).contains("holds no PVS");
        Path notes = Files.writeString(folder.resolve("notes.csv"), "mine");
        assertThat(CommandRun.of("audit", HAIRLINE, "--pvs", solved(HAIRLINE), "--out", notes)
                        .status())
                .isEqualTo(2);
        assertThat(notes).hasContent("mine");
    }

    private Path solved(Path level) {
        Path pvs = folder.resolve("solved.pvs");
        assertThat(CommandRun.of("solve", level, "-o", pvs).status()).isZero();
        return pvs;
    }

    private static int cellAt(Scene scene, String text) {
        Vector3dc point = new Coordinates.Point().convert(text);
        return scene.requireGeometry().cellAt(point.x(), point.y(), point.z());
    }
}
