package org.pvsbench.harness.run.plugin;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.pvsbench.io.Sha256;
import org.pvsbench.io.WholeFile;

/** A short fingerprint of texts and files, to notice when something has changed. */
public final class Digest {
    private static final int BYTES_KEPT = 8;

    private final MessageDigest sha256 = Sha256.start();

    public static String of(Object... parts) {
        Digest digest = new Digest();
        for (Object part : parts) {
            digest.addText(part.toString());
        }
        return digest.finish();
    }

    void addText(String text) {
        sha256.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
    }

    public void addBytes(WholeFile.Content content) throws IOException {
        content.writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha256));
    }

    /** Adds a file, or all the files under a folder. Where it lies does not count. */
    public void addFiles(Path root) throws IOException {
        Path real = root.toRealPath();
        try (Stream<Path> tree = Files.walk(real)) {
            for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                addText(real.relativize(file) + " " + Files.size(file));
                addBytes(out -> Files.copy(file, out));
            }
        }
    }

    public String finish() {
        return HexFormat.of().formatHex(sha256.digest(), 0, BYTES_KEPT);
    }
}
