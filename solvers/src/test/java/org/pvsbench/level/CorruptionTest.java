package org.pvsbench.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Gallery;
import org.pvsbench.testing.TinyBsp;

/** Whatever is done to a file, it opens or is refused by name. Any other exception fails these tests. */
class CorruptionTest {
    private static final List<Integer> LIES = List.of(
            0, 1, -1, -2, 0xffff, 0x8000, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7fc00000, 0x7f800000, 0x4b000000);

    @Property(seed = "1", tries = 300)
    void aCutLevelIsRefused(@ForAll @IntRange(max = 7) int format, @ForAll long seed) throws IOException {
        byte[] whole = gallery(format);
        assertThat(open("cut.bsp", Arrays.copyOf(whole, new SplittableRandom(seed).nextInt(whole.length))))
                .isEmpty();
    }

    @Property(seed = "2", tries = 300)
    void aCutPortalFileIsRefused(@ForAll boolean listsLeaves, @ForAll long seed) throws IOException {
        byte[] whole = (listsLeaves ? Gallery.PRT2 : Gallery.PRT1).strip().getBytes(StandardCharsets.UTF_8);
        assertThat(open("cut.prt", Arrays.copyOf(whole, new SplittableRandom(seed).nextInt(whole.length))))
                .isEmpty();
    }

    @Property(seed = "3", tries = 3000)
    void aDamagedLevelThatOpensIsAWellFormedScene(@ForAll @IntRange(max = 7) int format, @ForAll long seed)
            throws IOException {
        open("damaged.bsp", damage(gallery(format), seed)).ifPresent(scene -> {
            assertThat(scene.requireGeometry().cells()).hasSize(scene.cellCount());
            assertThat(scene.graph().portals())
                    .allMatch(portal -> portal.winding().center().isFinite());
            scene.storedPvs().ifPresent(pvs -> assertThat(pvs.cellCount()).isEqualTo(scene.cellCount()));
        });
    }

    @Property(seed = "4", tries = 500)
    void aDamagedPortalFileThatOpensHasFinitePlanes(@ForAll long seed) throws IOException {
        open("damaged.prt", damage(Gallery.PRT2.getBytes(StandardCharsets.UTF_8), seed))
                .ifPresent(scene -> assertThat(scene.graph().portals())
                        .allMatch(portal -> portal.plane().normal().isFinite()));
    }

    @Property(seed = "5", tries = 500)
    void aDamagedZipNeverGivesAnotherLevel(@ForAll long seed) throws IOException {
        Optional<Scene> scene = open("damaged.pk3", damage(LevelFolder.pk3(Map.of("maps/a.bsp", gallery(6))), seed));
        if (scene.isPresent()) {
            assertThat(scene.get().sourceFile().orElseThrow().read()).isEqualTo(gallery(6));
        }
    }

    @Property(seed = "6", tries = 200)
    void aCutPakIsRefused(@ForAll long seed) throws IOException {
        byte[] whole = LevelFolder.pak(Map.of("maps/a.bsp", gallery(0)));
        assertThat(open("cut.pak", Arrays.copyOf(whole, new SplittableRandom(seed).nextInt(whole.length))))
                .isEmpty();
    }

    private static byte[] gallery(int format) {
        return Gallery.bsp(TinyBsp.FORMATS.get(format), Gallery.CLEAR_WATER).bytes();
    }

    /** Up to three flipped bits or extreme numbers. */
    private static byte[] damage(byte[] bytes, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int wounds = 1 + random.nextInt(3); wounds > 0; wounds--) {
            int position = random.nextInt(bytes.length - 3);
            int flipped = buffer.getInt(position) ^ (1 << random.nextInt(32));
            buffer.putInt(position, random.nextBoolean() ? flipped : LIES.get(random.nextInt(LIES.size())));
        }
        return bytes;
    }

    private static Optional<Scene> open(String name, byte[] content) throws IOException {
        Path file = Files.write(Files.createTempFile("pvsbench", name), content);
        try {
            return Optional.of(Levels.open(file.toString()));
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageStartingWith(file.toString());
            return Optional.empty();
        } finally {
            Files.delete(file);
        }
    }
}
