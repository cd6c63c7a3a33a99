package org.pvsbench.level.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.BspFormat;
import org.pvsbench.level.bsp.Lump;

class LumpSpliceTest {
    /** With Quake Live's entry for advertisements. */
    private static final int ENTRIES = 18;

    private static final int VISIBILITY = 16;

    @Property(seed = "7", tries = 500)
    void keepsEveryOtherLumpAndTheTrailerHoweverTheyAreLaidOut(@ForAll long seed) {
        Random random = new Random(seed);
        BspFile before = new BspFile("before", randomFile(random));
        byte[] content = randomBytes(random, 1 + random.nextInt(20));
        BspFile after = new BspFile("after", LumpSplice.replace(before, Lump.VISIBILITY, content));

        for (int index = 0; index < ENTRIES; index++) {
            int entry = 8 + 8 * index;
            assertThat(lumpAt(after, entry))
                    .isEqualTo(index == VISIBILITY ? ByteBuffer.wrap(content) : lumpAt(before, entry));
        }
        assertThat(after.extent(Lump.VISIBILITY).offset() % 4).isZero();
        assertThat(after.extensions()).hasSameSizeAs(before.extensions());
        if (!before.extensions().isEmpty()) {
            assertThat(lumpAt(after, after.extensions().get(0).entry()))
                    .isEqualTo(lumpAt(before, before.extensions().get(0).entry()));
        }
        assertThat(LumpSplice.replace(after, Lump.VISIBILITY, content))
                .as("written again")
                .hasSizeLessThanOrEqualTo(after.bytes().limit());
    }

    /** Lumps in any order, empty or not, with gaps and at odd offsets, and perhaps a BSPX trailer. */
    private static byte[] randomFile(Random random) {
        ByteBuffer file = ByteBuffer.allocate(1024)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(BspFormat.IBSP47.magic())
                .position(8 + 8 * ENTRIES);
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, ENTRIES).boxed().toList());
        Collections.shuffle(order, random);
        for (int index : order) {
            file.put(randomBytes(random, random.nextInt(4)));
            int length = random.nextBoolean() ? 0 : random.nextInt(20);
            file.putInt(8 + 8 * index, file.position())
                    .putInt(12 + 8 * index, length)
                    .put(randomBytes(random, length));
        }
        if (order.get(ENTRIES - 1) != ENTRIES - 1 && random.nextBoolean()) {
            file.position((file.position() + 3) & ~3)
                    .put(new Bytes()
                            .ascii("BSPX")
                            .ints(1)
                            .ascii("NAME")
                            .zeros(20)
                            .toArray());
            file.putInt(file.position() + 8).putInt(5).put(randomBytes(random, 5));
        }
        byte[] bytes = new byte[file.position()];
        file.get(0, bytes);
        return bytes;
    }

    private static ByteBuffer lumpAt(BspFile file, int entry) {
        return file.bytes().slice(file.bytes().getInt(entry), file.bytes().getInt(entry + 4));
    }

    private static byte[] randomBytes(Random random, int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }
}
