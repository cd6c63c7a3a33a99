package org.pvsbench.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes a file whole or not at all, so that a kill or a full disk leaves the earlier file as it was. It writes through
 * links, and refuses a read-only file. Where a command has claimed the file, the rule of {@link Outputs} holds too.
 */
public final class WholeFile {
    private WholeFile() {}

    /** Produces a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void writeText(Path file, String text) throws IOException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Replaces {@code file}, and makes its folder if need be. */
    public static void write(Path file, Content content) throws IOException {
        try {
            if (Target.isStream(file)) {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            } else {
                replace(Target.of(file), content);
            }
        } catch (IOException e) {
            // The system's own message names the draft, or nothing.
            String cause = e instanceof FileSystemException fault ? fault.getReason() : e.getMessage();
            throw new IOException(
                    file + ": could not be written: " + Objects.requireNonNullElse(cause, e.toString()), e);
        }
    }

    private static void replace(Target target, Content content) throws IOException {
        target.requireWritableFile();
        Files.createDirectories(target.folder());
        try (Draft draft = Draft.beside(target.real())) {
            String hash = draft.fill(content);
            Optional<Claim> claim = Outputs.claimOn(target);
            if (claim.isPresent()) {
                claim.get().admit(target, hash);
            }
            draft.replace(target.real());
        }
    }

    /** Deletes an output that is out of date, if it is there and could have been replaced. A link stays. */
    public static void delete(Path file) throws IOException {
        Target target = Target.of(file);
        Optional<Claim> claim = Outputs.claimOn(target);
        boolean isSpared = Files.isSymbolicLink(file)
                || !Files.isRegularFile(file)
                || target.isReadOnly()
                || (claim.isPresent() && !claim.get().mayReplace(target));
        if (!isSpared) {
            Files.deleteIfExists(file);
        }
    }

    /** Refuses now what {@link #write} would, for a file that the user has asked to replace and that needs no claim. */
    public static void requireWritable(Path file) throws IOException {
        Target target = Target.of(file);
        target.requireWritableFile();
        Draft.clearAbandoned(target.folder());
    }

    /** Deletes the drafts that a kill has left anywhere under a folder of pvsbench's making. */
    public static void clearDrafts(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path each : tree.filter(Files::isDirectory).toList()) {
                    Draft.clearAbandoned(each);
                }
            }
        }
    }

    /** The system's own complaint about a folder does not name it. */
    public static void refuseFolder(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": is a folder, not a file");
        }
    }
}
