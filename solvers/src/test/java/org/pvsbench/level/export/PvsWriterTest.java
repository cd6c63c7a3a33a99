package org.pvsbench.level.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.export.PvsWriter;
import org.pvsbench.generator.Spec;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.BspFile.Extent;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.level.bsp.Lump;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.flood.PortalFlood;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Gallery;
import org.pvsbench.testing.Horseshoe;
import org.pvsbench.testing.TestFiles;

class PvsWriterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void threeClustersInARowGiveTheRows110And111And011(VisInput.Tool tool) throws IOException {
        Path file = folder.resolve("row.bsp");
        VisInput.write(Horseshoe.scene(), file, tool);
        Scene scene = Levels.open(file.toString());
        PvsWriter.write(scene, Spec.of(new PortalFlood(), "").run(scene).matrix(), file);

        Scene written = Levels.open(file.toString());
        assertThat(written.storedPvs()).contains(Horseshoe.matrix("110", "111", "011"));
        Bytes expected = tool == VisInput.Tool.ERICW
                ? new Bytes().bytes(new byte[] {0b011, 0b111, 0b110})
                : new Bytes().ints(3, 8, 0b011, 0, 0b111, 0, 0b110, 0);
        assertThat(sourceOf(written).level().file().lump(Lump.VISIBILITY))
                .isEqualTo(ByteBuffer.wrap(expected.toArray()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "formats/example-bsp29",
                "formats/example-bsp2",
                "formats/example-halflife",
                "formats/example-quake2",
                "formats/example-qbism",
                "formats/halflife-aaa",
                "formats/mp_lobby",
                "quake/e1m7",
                "quake2/q2_lqdm1",
                "quake3/q3dm6ish",
                "quake3/oa_ctf2"
            })
    void writeThenReadGivesTheSameMatrixAndKeepsAllElse(String name) throws IOException {
        assertRoundTrips(TestFiles.corpus(name + ".bsp"));
    }

    @ParameterizedTest
    @FieldSource("org.pvsbench.testing.TinyBsp#FORMATS")
    void everyFormatTakesAPvsWhetherItHadOneOrNot(String format) throws IOException {
        for (List<String> rows : List.of(List.<String>of(), Gallery.CLEAR_WATER)) {
            assertRoundTrips(Files.write(
                    folder.resolve("gallery.bsp"), Gallery.bsp(format, rows).bytes()));
        }
    }

    private void assertRoundTrips(Path level) throws IOException {
        Scene scene = Levels.open(level.toString());
        Path copy = folder.resolve("copy.bsp");
        PrtWriter.write(scene, PrtWriter.gameOf(scene), VisInput.portalFileBeside(copy));
        for (double density : new double[] {0.5, 0.02}) {
            VisibilityMatrix matrix = randomMatrix(scene.cellCount(), density);
            PvsWriter.write(scene, matrix, copy);
            Scene written = Levels.open(copy.toString());
            assertThat(written.storedPvs()).contains(matrix);
            assertThat(written.graph().portals()).hasSameSizeAs(scene.graph().portals());
            assertOnlyThePvsDiffers(
                    sourceOf(scene).level().file(), sourceOf(written).level().file());
            scene = written;
        }
    }

    @Test
    void aFreshQuakeLevelGetsTheAmbientSoundsThatVisGivesIt() throws IOException {
        Scene scene = Levels.open(TestFiles.smallCase("compiled/ambient.bsp").toString());
        byte[] ours =
                BspWithPvs.bytesOf(scene, Spec.parse("portal-flood").run(scene).matrix());
        byte[] peers = Files.readAllBytes(TestFiles.smallCase("compiled/ambient-by-peer.bsp"));
        assertThat(new BspFile("ours", ours).lump(Lump.LEAVES))
                .isEqualTo(new BspFile("peer's", peers).lump(Lump.LEAVES));
    }

    @Test
    void tellsItsOwnCopyOfAFreshLevelFromThatOfVis() throws IOException {
        Scene scene = Levels.open(TestFiles.smallCase("compiled/ambient.bsp").toString());
        Path copy = Files.write(
                folder.resolve("copy.bsp"), BspWithPvs.bytesOf(scene, VisibilityMatrix.allVisible(scene.cellCount())));
        assertThat(BspWithPvs.appraise(scene, copy)).isEqualTo(Appraisal.LOOKS_OURS);
        assertThat(BspWithPvs.appraise(scene, TestFiles.smallCase("compiled/ambient-by-peer.bsp")))
                .isEqualTo(Appraisal.MAY_COME_OUT_SAME);
    }

    @Test
    void saysWhatTheGameWillNotLike() throws IOException {
        Path copy = folder.resolve("copy.bsp");
        Scene large =
                Levels.open(TestFiles.smallCase("compiled/q2-2100-clusters.bsp").toString());
        PvsWriter.write(large, VisibilityMatrix.allVisible(large.cellCount()), copy);
        assertThat(BspWithPvs.warnings(large, copy)).singleElement().asString().contains("no more than 1 MiB");
        Scene arena = Levels.open(
                Files.write(copy, Gallery.bsp("IBSP46", List.of()).bytes()).toString());
        PvsWriter.write(arena, VisibilityMatrix.allVisible(arena.cellCount()), copy);
        assertThat(BspWithPvs.warnings(arena, copy)).singleElement().asString().contains(".aas");
    }

    @Test
    void quakeCellsSurviveWithoutThePortalFileEvenIfTheirRowsAreEqual() throws IOException {
        Scene scene = Levels.open(TestFiles.corpus("quake/e1m7.bsp").toString());
        Path copy = folder.resolve("copy.bsp");
        PvsWriter.write(scene, VisibilityMatrix.allVisible(scene.cellCount()), copy);
        assertThat(Levels.open(copy.toString()).storedPvs()).contains(VisibilityMatrix.allVisible(scene.cellCount()));
    }

    @Test
    void quake2HearsAllThatIsSeenFromAnywhereInSight() throws IOException {
        Scene scene = Levels.open(TestFiles.corpus("quake2/q2_lqdm1.bsp").toString());
        VisibilityMatrix matrix = randomMatrix(scene.cellCount(), 0.02);
        Path copy = folder.resolve("copy.bsp");
        PvsWriter.write(scene, matrix, copy);
        BspSource written = sourceOf(Levels.open(copy.toString()));
        for (int cluster = 0; cluster < scene.cellCount(); cluster++) {
            BitSet expected = new BitSet();
            matrix.row(cluster).stream().mapToObj(matrix::row).forEach(expected::or);
            int offset = written.level().file().lump(Lump.VISIBILITY).getInt(8 + 8 * cluster);
            assertThat(written.level().rows().row(offset)).isEqualTo(expected);
        }
    }

    @Test
    void cellsFinerThanTheClustersLoseNoPair() throws IOException {
        ReadOptions byLeaf = new ReadOptions(ReadOptions.Detail.SOLID, ReadOptions.Liquids.OPEN);
        Scene scene = Levels.open(TestFiles.corpus("quake2/q2_lqdm1.bsp").toString(), byLeaf);
        VisibilityMatrix matrix = randomMatrix(scene.cellCount(), 0.002);
        Path copy = folder.resolve("copy.bsp");
        PvsWriter.write(scene, matrix, copy);
        VisibilityMatrix stored =
                Levels.open(copy.toString(), byLeaf).storedPvs().orElseThrow();
        assertThat(matrix.minus(stored).pairCount()).isZero();
        assertThat(stored).isNotEqualTo(VisibilityMatrix.allVisible(scene.cellCount()));
    }

    @Test
    void aSceneWithNoBspIsRefused() {
        Path file = folder.resolve("none.bsp");
        assertThatThrownBy(() -> PvsWriter.write(Horseshoe.scene(), Horseshoe.truePvs(), file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(".pvs");
        assertThat(Files.exists(file)).isFalse();
    }

    private static void assertOnlyThePvsDiffers(BspFile before, BspFile after) {
        for (Lump lump : before.format().game().lumps()) {
            if (lump != Lump.VISIBILITY) {
                assertThat(withoutRowOffsetsOrSounds(after, lump))
                        .as(lump.title())
                        .isEqualTo(withoutRowOffsetsOrSounds(before, lump));
            }
        }
        assertThat(after.extensions()).hasSameSizeAs(before.extensions());
        for (int i = 0; i < before.extensions().size(); i++) {
            assertThat(contentOf(after, after.extensions().get(i)))
                    .isEqualTo(contentOf(before, before.extensions().get(i)));
        }
    }

    private static ByteBuffer withoutRowOffsetsOrSounds(BspFile file, Lump lump) {
        ByteBuffer copy = ByteBuffer.allocate(file.extent(lump).length())
                .put(file.lump(lump))
                .flip();
        if (lump == Lump.LEAVES && !file.format().game().numbersClusters()) {
            for (int leaf = 0; leaf < copy.limit(); leaf += file.format().recordBytes(lump)) {
                copy.putInt(leaf + Integer.BYTES, 0);
                copy.putInt(leaf + file.format().recordBytes(lump) - Integer.BYTES, 0);
            }
        }
        return copy;
    }

    private static ByteBuffer contentOf(BspFile file, Extent extent) {
        return file.bytes().slice(extent.offset(), extent.length());
    }

    private static BspSource sourceOf(Scene scene) {
        return (BspSource) scene.sourceFile().orElseThrow();
    }

    /** Not symmetric, so that a viewer mistaken for a target shows. */
    private static VisibilityMatrix randomMatrix(int cellCount, double density) {
        SplittableRandom random = new SplittableRandom(cellCount);
        return VisibilityMatrix.ofRows(cellCount, viewer -> {
            BitSet row = new BitSet();
            for (int target = 0; target < cellCount; target++) {
                row.set(target, random.nextDouble() < density);
            }
            return row;
        });
    }
}
