package org.pvsbench.level.bsp;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pvsbench.io.BadInputException;

/** The bytes of a BSP file, with its format known and its lumps found to lie within it. */
public final class BspFile {
    private static final String BSPX_MAGIC = "BSPX";
    private static final int BSPX_HEADER_BYTES = 8;
    private static final int BSPX_NAME_BYTES = 24;
    private static final int BSPX_ENTRY_BYTES = 32;

    private final String name;
    private final byte[] bytes;
    private final BspFormat format;
    private final List<Extent> directory = new ArrayList<>();
    private final List<Extent> extensions = new ArrayList<>();

    /**
     * Where a lump lies.
     *
     * @param entry the byte at which the file states the offset, and then the length
     */
    public record Extent(String name, int entry, int offset, int length) {}

    /** Keeps {@code bytes}, which must not change. The name is for messages. */
    public BspFile(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        format = Arrays.stream(BspFormat.values())
                .filter(known -> holds(0, known.magic()))
                .findFirst()
                .orElseThrow(() -> fault(ForeignFormats.describe(bytes)));
        if (bytes.length < format.headerBytes()) {
            throw fault("the file is cut short: it has " + bytes.length + " bytes, and the header alone takes "
                    + format.headerBytes());
        }
        for (Lump lump : format.game().lumps()) {
            directory.add(readExtent(lump.title(), format.magic().length + 2 * Integer.BYTES * directory.size()));
        }
        readExtensions();
        ForeignFormats.refuseLookAlikes(this);
    }

    public String name() {
        return name;
    }

    public BspFormat format() {
        return format;
    }

    /** The whole file: read-only and little-endian. */
    public ByteBuffer bytes() {
        return ByteBuffer.wrap(bytes).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** In the order of {@link Game#lumps()}. */
    public List<Extent> directory() {
        return List.copyOf(directory);
    }

    /** The lumps of the BSPX trailer, which starts at {@link #trailerOffset()}. */
    public List<Extent> extensions() {
        return List.copyOf(extensions);
    }

    /** The end of the last lump, rounded up to four bytes. */
    public int trailerOffset() {
        int end = format.headerBytes();
        for (Extent extent : directory) {
            end = Math.max(end, extent.offset() + extent.length());
        }
        return (end + 3) & ~3;
    }

    public Extent extent(Lump lump) {
        return directory.get(format.game().lumps().indexOf(lump));
    }

    /** Read-only and little-endian. */
    public ByteBuffer lump(Lump lump) {
        Extent extent = extent(lump);
        return bytes().slice(extent.offset(), extent.length()).order(ByteOrder.LITTLE_ENDIAN);
    }

    BadInputException fault(String cause) {
        return new BadInputException(name + ": " + cause);
    }

    /** Where an empty lump lies means nothing, and tools write anything there. */
    private Extent readExtent(String lump, int entry) {
        int offset = bytes().getInt(entry);
        int length = bytes().getInt(entry + Integer.BYTES);
        if (length == 0) {
            return new Extent(lump, entry, offset < 0 || offset > bytes.length ? 0 : offset, 0);
        }
        if (length < 0 || offset < format.headerBytes() || (long) offset + length > bytes.length) {
            throw fault("byte " + entry + ": the " + lump + " lump is given as " + length + " bytes from byte " + offset
                    + ", in a file of " + bytes.length + ": the file is cut short or damaged");
        }
        return new Extent(lump, entry, offset, length);
    }

    private void readExtensions() {
        int start = trailerOffset();
        if (!holds(start, BSPX_MAGIC.getBytes(StandardCharsets.ISO_8859_1))) {
            return;
        }
        int room = bytes.length - start - BSPX_HEADER_BYTES;
        int count = room < 0 ? -1 : bytes().getInt(start + BSPX_MAGIC.length());
        if (count < 0 || count > room / BSPX_ENTRY_BYTES) {
            throw fault("byte " + start + ": the BSPX directory runs past the end of the file");
        }
        for (int i = 0; i < count; i++) {
            int entry = start + BSPX_HEADER_BYTES + i * BSPX_ENTRY_BYTES;
            String padded = new String(bytes, entry, BSPX_NAME_BYTES, StandardCharsets.ISO_8859_1);
            extensions.add(readExtent(padded.replaceFirst("(?s)[^ -~].*", ""), entry + BSPX_NAME_BYTES));
        }
    }

    private boolean holds(int offset, byte[] expected) {
        int end = offset + expected.length;
        return end <= bytes.length && Arrays.equals(bytes, offset, end, expected, 0, expected.length);
    }
}
