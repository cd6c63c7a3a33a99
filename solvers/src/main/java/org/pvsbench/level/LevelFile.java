package org.pvsbench.level;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.archive.Archive;

/** A file on disk or in an archive. */
sealed interface LevelFile {
    /** As the user would type it. */
    String name();

    /** The name without folders. */
    String fileName();

    /** The file itself, or the archive that holds it. */
    Path path();

    byte[] read() throws IOException;

    /** The file beside this one that has the same stem and the given extension, in any case, if there is one. */
    Optional<LevelFile> sibling(String extension) throws IOException;

    default Optional<Path> onDisk() {
        return this instanceof OnDisk file ? Optional.of(file.path()) : Optional.empty();
    }

    static LevelFile named(String name) throws IOException {
        Optional<Address> address = Address.parse(name);
        if (address.isEmpty()) {
            return new OnDisk(Path.of(name));
        }
        Path path = address.get().archive();
        Archive archive = openArchive(path);
        String entry = archive.find(address.get().entry())
                .orElseThrow(() -> new BadInputException(
                        name + ": the archive has no such file; 'pvsbench info " + path + "' shows its levels"));
        return new InArchive(path, archive, entry);
    }

    static Archive openArchive(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        return Archive.open(path);
    }

    static String stemOf(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') + 1 ? name.substring(0, dot) : name;
    }

    /** In lower case, with the dot. */
    static String extensionOf(String name) {
        return name.substring(stemOf(name).length()).toLowerCase(Locale.ROOT);
    }

    /** The two halves of {@code ARCHIVE:ENTRY}. */
    record Address(Path archive, String entry) {
        static Optional<Address> parse(String name) {
            String archive = Archive.fileOf(name);
            return archive.equals(name)
                    ? Optional.empty()
                    : Optional.of(new Address(Path.of(archive), name.substring(archive.length() + 1)));
        }
    }

    record OnDisk(@Override Path path) implements LevelFile {
        @Override
        public String name() {
            return path.toString();
        }

        @Override
        public String fileName() {
            return String.valueOf(path.getFileName());
        }

        @Override
        public byte[] read() throws IOException {
            SizeLimits.checkFileSize(name(), Files.size(path));
            if (!Files.isRegularFile(path)) {
                throw new BadInputException(name() + ": not a plain file");
            }
            return Files.readAllBytes(path);
        }

        @Override
        public Optional<LevelFile> sibling(String extension) throws IOException {
            String wanted = stemOf(fileName()) + extension;
            if (Files.isRegularFile(path.resolveSibling(wanted))) {
                return Optional.of(new OnDisk(path.resolveSibling(wanted)));
            }
            try (Stream<Path> beside = Files.list(path.toAbsolutePath().resolveSibling(""))) {
                return beside.filter(file -> wanted.equalsIgnoreCase(String.valueOf(file.getFileName()))
                                && Files.isRegularFile(file))
                        .sorted()
                        .findFirst()
                        .map(file -> new OnDisk(path.resolveSibling(file.getFileName())));
            }
        }
    }

    record InArchive(@Override Path path, Archive archive, String entry) implements LevelFile {
        @Override
        public String name() {
            return path + ":" + entry;
        }

        @Override
        public String fileName() {
            return entry.substring(Math.max(entry.lastIndexOf('/'), entry.lastIndexOf('\\')) + 1);
        }

        @Override
        public byte[] read() throws IOException {
            return archive.read(entry);
        }

        @Override
        public Optional<LevelFile> sibling(String extension) {
            return archive.find(stemOf(entry) + extension).map(found -> new InArchive(path, archive, found));
        }
    }
}
