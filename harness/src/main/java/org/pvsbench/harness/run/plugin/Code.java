package org.pvsbench.harness.run.plugin;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.pvsbench.generator.Generator;

/** Finds and fingerprints compiled code. */
public final class Code {
    private Code() {}

    /** The jar or folder that a class was loaded from. */
    public static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("cannot tell where " + type.getName() + " came from", e);
        }
    }

    /** Where pvsbench's own classes are. */
    static List<Path> ownLocations() {
        return Stream.of(Generator.class, Code.class)
                .map(Code::locationOf)
                .distinct()
                .toList();
    }

    /** A jar counts by its entries and not their dates, so that building the same source again changes nothing. */
    static String digest(Collection<Path> locations) throws IOException {
        Digest digest = new Digest();
        for (Path location : locations) {
            if (Files.isDirectory(location)) {
                digest.addFiles(location);
            } else {
                try (ZipFile jar = new ZipFile(location.toFile())) {
                    jar.stream()
                            .sorted(Comparator.comparing(ZipEntry::getName))
                            .forEach(entry -> digest.addText(entry.getName() + " " + entry.getCrc()));
                }
            }
        }
        return digest.finish();
    }
}
