package org.pvsbench.harness.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartsTest {
    private static final int ROOM_FOR_ONE = 2000;

    @TempDir
    Path folder;

    @Test
    void whatDoesNotFitGoesBesideThePage() throws IOException {
        Parts parts = new Parts(folder, ROOM_FOR_ONE);
        String first = parts.add(noise(1));
        assertThat(parts.add(noise(1))).isEqualTo(first);
        assertThat(parts.hasFiles()).isFalse();

        String second = parts.add(noise(2));

        assertThat(parts.inlineElements()).containsOnlyOnce(first).doesNotContain(second);
        assertThat(fileOf(second)).content().contains(Parts.encode(Parts.gzip(noise(2))));
    }

    @Test
    void aLaterPageDeletesOnlyTheFilesOfTheEarlier() throws IOException {
        Parts earlier = new Parts(folder, 0);
        String stale = earlier.add(noise(1));
        String kept = earlier.add(noise(2));
        Path usersOwn = Files.writeString(fileOf("notes"), "mine");

        Parts later = new Parts(folder, 0);
        later.add(noise(2));
        later.deleteUnusedFiles();

        assertThat(fileOf(stale)).doesNotExist();
        assertThat(fileOf(kept)).exists();
        assertThat(usersOwn).exists();
    }

    private Path fileOf(String id) {
        return folder.resolve(Parts.FOLDER).resolve(id + ".js");
    }

    private static byte[] noise(int seed) {
        byte[] bytes = new byte[1000];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }
}
