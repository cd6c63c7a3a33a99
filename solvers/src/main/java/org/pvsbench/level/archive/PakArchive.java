package org.pvsbench.level.archive;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;

/** The uncompressed archive of Quake, Half-Life and Quake 2. Of two entries with one name, the games use the first. */
final class PakArchive implements Archive {
    private static final int HEADER_BYTES = 12;
    private static final int NAME_BYTES = 56;
    private static final int ENTRY_BYTES = 64;

    private final Path file;
    private final Map<String, Span> entries = new LinkedHashMap<>();

    private record Span(long offset, long length) {
        static Span at(ByteBuffer bytes, int position) {
            return new Span(
                    Integer.toUnsignedLong(bytes.getInt(position)),
                    Integer.toUnsignedLong(bytes.getInt(position + Integer.BYTES)));
        }
    }

    PakArchive(Path file) throws IOException {
        this.file = file;
        ByteBuffer header = read(file + ": the header", new Span(0, HEADER_BYTES));
        if (!text(header, 0, Integer.BYTES).equals("PACK")) {
            throw new BadInputException(file + ": not a .pak archive: it does not start with PACK");
        }
        ByteBuffer directory = read(file + ": the directory", Span.at(header, Integer.BYTES));
        if (directory.limit() % ENTRY_BYTES != 0) {
            throw new BadInputException(file + ": the directory has " + directory.limit()
                    + " bytes, which is no whole number of entries of " + ENTRY_BYTES);
        }
        for (int entry = 0; entry < directory.limit(); entry += ENTRY_BYTES) {
            entries.putIfAbsent(text(directory, entry, NAME_BYTES), Span.at(directory, entry + NAME_BYTES));
        }
    }

    @Override
    public List<String> names() {
        return List.copyOf(entries.keySet());
    }

    @Override
    public byte[] read(String name) throws IOException {
        return read(file + ":" + name, Objects.requireNonNull(entries.get(name)))
                .array();
    }

    private ByteBuffer read(String what, Span span) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            if (span.offset() + span.length() > in.length()) {
                throw new BadInputException(what + " would take " + span.length() + " bytes from byte " + span.offset()
                        + ", in an archive of " + in.length() + ": the archive is cut short or damaged");
            }
            SizeLimits.checkFileSize(what, span.length());
            byte[] bytes = new byte[(int) span.length()];
            in.seek(span.offset());
            in.readFully(bytes);
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    private static String text(ByteBuffer bytes, int position, int length) {
        return StandardCharsets.ISO_8859_1
                .decode(bytes.slice(position, length))
                .toString()
                .split("\0", 2)[0];
    }
}
