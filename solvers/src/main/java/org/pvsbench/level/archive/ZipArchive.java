package org.pvsbench.level.archive;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;

/** Quake 3's archive, a ZIP file. */
final class ZipArchive implements Archive {
    private final Path file;
    private final List<String> names;

    ZipArchive(Path file) throws IOException {
        this.file = file;
        try (ZipFile zip = open(file)) {
            names = zip.stream().map(ZipEntry::getName).distinct().toList();
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new BadInputException(file + ": not a whole ZIP archive: " + reason(e), e);
        }
    }

    @Override
    public List<String> names() {
        return names;
    }

    /** No more is unpacked than the stated size, which is checked first, so a ZIP bomb does no harm. */
    @Override
    public byte[] read(String name) throws IOException {
        try (ZipFile zip = open(file)) {
            ZipEntry entry = zip.getEntry(name);
            if (entry == null || entry.getSize() < 0) {
                throw new ZipException("the directory does not give its size");
            }
            SizeLimits.checkFileSize(file + ":" + name, entry.getSize());
            return unpack(zip.getInputStream(entry), entry);
        } catch (ZipException | EOFException e) {
            throw new BadInputException(file + ":" + name + ": the entry is damaged: " + reason(e), e);
        }
    }

    private static byte[] unpack(InputStream packed, ZipEntry entry) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(packed, new CRC32())) {
            byte[] bytes = new byte[(int) entry.getSize()];
            if (in.readNBytes(bytes, 0, bytes.length) < bytes.length || in.read() >= 0) {
                throw new ZipException("it does not unpack to its stated " + bytes.length + " bytes");
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("its checksum is wrong");
            }
            return bytes;
        }
    }

    private static ZipFile open(Path file) throws IOException {
        return new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
    }

    private static String reason(Exception fault) {
        return fault.getMessage() == null ? "it ends too soon" : fault.getMessage();
    }
}
