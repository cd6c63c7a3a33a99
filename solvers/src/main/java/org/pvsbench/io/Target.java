package org.pvsbench.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;

/**
 * A place to write to.
 *
 * @param named as the user gave it, for messages
 * @param real absolute, with every link followed, so that a write goes through a link and leaves it in place
 */
record Target(Path named, Path real) {
    private static final int MOST_LINKS = 40;

    static Target of(Path named) throws IOException {
        Path absolute = named.toAbsolutePath();
        return new Target(named, isStream(named) ? absolute : follow(absolute, named, MOST_LINKS));
    }

    /** Unlike {@link Path#toRealPath}, this also serves a file that does not exist yet, or a link to one. */
    private static Path follow(Path path, Path named, int linksLeft) throws IOException {
        Path parent = path.getParent();
        if (Files.exists(path) || parent == null) {
            return path.toRealPath();
        }
        if (linksLeft == 0) {
            throw new BadInputException(named + ": its links lead in a circle");
        }
        return Files.isSymbolicLink(path)
                ? follow(parent.resolve(Files.readSymbolicLink(path)), named, linksLeft - 1)
                : follow(parent, named, linksLeft).resolve(path.getFileName()).normalize();
    }

    /** A device or a pipe, such as {@code /dev/stdout}: it can be written to, but must never be replaced. */
    static boolean isStream(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }

    Path folder() {
        return real.resolveSibling("");
    }

    /** Refuses a folder, a file that is marked read-only, and a place where no file can be made. */
    void requireWritableFile() throws IOException {
        WholeFile.refuseFolder(named);
        if (isReadOnly()) {
            throw new BadInputException(named + ": is read-only; choose another name, or make it writable");
        }
        requireWritableFolder(folder());
    }

    /** The folder itself need not exist yet. */
    void requireWritableFolder(Path folder) {
        Path nearest = folder;
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        if (!Files.isDirectory(nearest)) {
            throw new BadInputException(
                    named + ": " + (nearest.equals(real) ? "" : nearest + " ") + "is a file, not a folder");
        }
        if (!Files.isWritable(nearest)) {
            throw new BadInputException(named + ": permission denied to write in " + nearest);
        }
    }

    /** By the mark too, since the superuser may write to any file. */
    boolean isReadOnly() throws IOException {
        if (!Files.isRegularFile(real)) {
            return false;
        }
        PosixFileAttributeView posix = Files.getFileAttributeView(real, PosixFileAttributeView.class);
        return !Files.isWritable(real)
                || (posix != null && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE));
    }
}
