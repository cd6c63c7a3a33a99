package org.pvsbench.harness.run.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Drains a program's output and keeps only its end, so that a program which prints without end fills no disk. */
final class LastWords {
    private static final int BYTES_KEPT = 600;

    /** A process that has escaped its family could hold the pipe open for ever. */
    private static final long LONGEST_WAIT_MILLIS = 1000;

    private final Thread reader;
    private volatile byte[] kept = new byte[0];

    LastWords(InputStream output) {
        reader = new Thread(() -> drain(output), "pvsbench-program-output");
        reader.setDaemon(true);
        reader.start();
    }

    private void drain(InputStream output) {
        byte[] buffer = new byte[1 << 16];
        int length = 0;
        try (output) {
            for (int read; (read = output.read(buffer, length, buffer.length - length)) >= 0; ) {
                byte[] end = Arrays.copyOfRange(buffer, Math.max(0, length + read - BYTES_KEPT), length + read);
                length = end.length;
                System.arraycopy(end, 0, buffer, 0, length);
                kept = end;
            }
        } catch (IOException programIsGone) {
            // What was read is all there is.
        }
    }

    /** On one line, to follow a message. Call it once the program has ended. */
    String asClause() throws InterruptedException {
        reader.join(LONGEST_WAIT_MILLIS);
        String words = new String(kept, StandardCharsets.UTF_8)
                .replaceAll("[\\s\\p{Cntrl}]+", " ")
                .strip();
        return words.isEmpty() ? "" : "; its last words: " + words;
    }
}
