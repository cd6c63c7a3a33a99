package org.pvsbench.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @Test
    void aFolderInTheWayIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> WholeFile.writeText(folder, "text")).hasMessage(folder + ": is a folder, not a file");
    }

    @Test
    void aFailedWriteLeavesTheEarlierFileAndNothingElse(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("result.txt");
        WholeFile.writeText(file, "earlier");

        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class);

        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("result.txt");
    }
}
