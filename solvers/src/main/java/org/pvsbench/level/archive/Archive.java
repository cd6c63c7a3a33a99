package org.pvsbench.level.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Named files inside one file. It is opened for each read, so there is nothing to close. */
public interface Archive {
    static boolean isArchiveName(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).matches("(?s).*\\.(pak|pk3|pkz|zip)");
    }

    /** The archive of a location {@code ARCHIVE:ENTRY}; any other location as it is. */
    static String fileOf(String location) {
        for (int colon = location.indexOf(':'); colon >= 0; colon = location.indexOf(':', colon + 1)) {
            if (isArchiveName(location.substring(0, colon))) {
                return location.substring(0, colon);
            }
        }
        return location;
    }

    static Archive open(Path file) throws IOException {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".pak") ? new PakArchive(file) : new ZipArchive(file);
    }

    /** Each name once, as the archive spells it. */
    List<String> names();

    /** The name must be one of {@link #names()}. */
    byte[] read(String name) throws IOException;

    /** The entry of that name, or else one with the same {@link #plainName}. */
    default Optional<String> find(String name) {
        return names().contains(name)
                ? Optional.of(name)
                : names().stream()
                        .filter(other -> plainName(other).equals(plainName(name)))
                        .findFirst();
    }

    /** As most of the games compare names: in lower case, and with {@code /} where Windows tools write a backslash. */
    static String plainName(String name) {
        return name.toLowerCase(Locale.ROOT).replace('\\', '/');
    }
}
