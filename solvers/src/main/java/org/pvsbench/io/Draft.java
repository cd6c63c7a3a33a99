package org.pvsbench.io;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A hidden file that takes its target's place once it is whole. Its writer holds a lock on it, which the system frees
 * when the process dies. So a draft that can be locked was left by a kill.
 */
final class Draft implements AutoCloseable {
    private static final String NAMES = ".????????-????-????-????-????????????.part";

    /** Removed if the user interrupts. {@code deleteOnExit} would remember every file of a long sweep. */
    private static final Set<File> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(File::delete)));
    }

    private final Path path;
    private final FileChannel channel;

    private Draft(Path path) throws IOException {
        this.path = path;
        OPEN.add(path.toFile());
        channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    /** @param target with its links followed */
    static Draft beside(Path target) throws IOException {
        Draft draft = new Draft(target.resolveSibling("." + UUID.randomUUID() + ".part"));
        try {
            draft.channel.lock();
        } catch (IOException hasNoLocks) {
            // Some cluster file systems have none. Nobody can lock this draft there, so nobody clears it.
        }
        if (Files.exists(draft.path)) {
            return draft;
        }
        // Another process cleared it in the moment before the lock.
        draft.close();
        return beside(target);
    }

    /** Deletes the folder's drafts whose writers have died. */
    static void clearAbandoned(Path folder) throws IOException {
        if (Files.isDirectory(folder) && Files.isReadable(folder)) {
            try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder.toRealPath(), NAMES)) {
                for (Path draft : drafts) {
                    if (!OPEN.contains(draft.toFile())) {
                        deleteUnlessLocked(draft);
                    }
                }
            }
        }
    }

    private static synchronized void deleteUnlessLocked(Path draft) {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            if (channel.tryLock() != null) {
                Files.delete(draft);
            }
        } catch (IOException goneOrAnotherUsers) {
            // It does no harm where it is.
        }
    }

    /** Returns the SHA-256 of the content. */
    String fill(WholeFile.Content content) throws IOException {
        MessageDigest digest = Sha256.start();
        OutputStream out = new BufferedOutputStream(new DigestOutputStream(Channels.newOutputStream(channel), digest)) {
            /** A compressor closes the stream under it, which would free the lock. */
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        content.writeTo(out);
        out.flush();
        channel.force(false);
        return HexFormat.of().formatHex(digest.digest());
    }

    /** An earlier file hands on its permissions. */
    void replace(Path target) throws IOException {
        PosixFileAttributeView earlier = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (earlier != null && Files.exists(target)) {
            var permissions = earlier.readAttributes().permissions();
            if (!permissions.equals(Files.getPosixFilePermissions(path))) {
                Files.setPosixFilePermissions(path, permissions);
            }
        }
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(path);
        OPEN.remove(path.toFile());
    }
}
