package org.pvsbench.level.export;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.BspFile.Extent;
import org.pvsbench.level.bsp.BspFormat;
import org.pvsbench.level.bsp.Lump;

/**
 * Puts new bytes in the place of one lump. Every other byte is kept, gaps, stamps and trailers too: what follows the
 * lump moves by a multiple of four, and the offsets that point there move with it.
 */
final class LumpSplice {
    private static final int ALIGNMENT = 4;

    private LumpSplice() {}

    static byte[] replace(BspFile file, Lump lump, byte[] content) {
        ByteBuffer old = file.bytes();
        Extent replaced = file.extent(lump);
        List<Extent> others = new ArrayList<>(file.directory());
        others.remove(replaced);
        advertisements(file).ifPresent(others::add);

        // A lump with no room of its own goes after the last, where a BSPX trailer will again be looked for.
        boolean hasRoom = replaced.length() > 0 && others.stream().noneMatch(other -> overlap(other, replaced));
        int afterLast = others.stream()
                .mapToInt(other -> aligned(other.offset() + other.length()))
                .reduce(file.trailerOffset(), Math::max);
        int start = hasRoom ? replaced.offset() : Math.min(afterLast, old.limit());
        int end = hasRoom ? endOfPadding(replaced, others, old.limit()) : start;
        int offset = aligned(start);
        int shift = aligned(offset + content.length - end);

        ByteBuffer spliced = ByteBuffer.allocate(old.limit() + shift).order(ByteOrder.LITTLE_ENDIAN);
        spliced.put(0, old, 0, start).put(offset, content).put(end + shift, old, end, old.limit() - end);
        spliced.putInt(replaced.entry(), offset).putInt(replaced.entry() + Integer.BYTES, content.length);
        for (Extent other :
                Stream.concat(others.stream(), file.extensions().stream()).toList()) {
            int entry = other.entry() >= end ? other.entry() + shift : other.entry();
            if (other.offset() >= end) {
                spliced.putInt(entry, other.offset() + shift);
            } else if (other.offset() > start) {
                spliced.putInt(entry, offset); // an empty lump, which must not seem to be the last
            }
        }
        return spliced.array();
    }

    /** Quake Live has one more entry than the other games of its version, which keep text or a lump in that place. */
    private static Optional<Extent> advertisements(BspFile file) {
        int entry = file.format().headerBytes();
        int afterEntry = entry + 2 * Integer.BYTES;
        if (file.format() != BspFormat.IBSP47
                || file.directory().stream().anyMatch(lump -> lump.length() > 0 && lump.offset() < afterEntry)) {
            return Optional.empty();
        }
        int offset = file.bytes().getInt(entry);
        int length = file.bytes().getInt(entry + Integer.BYTES);
        boolean fits =
                offset >= afterEntry && length >= 0 && length <= file.bytes().limit() - offset;
        return fits ? Optional.of(new Extent("advertisements", entry, offset, length)) : Optional.empty();
    }

    private static int endOfPadding(Extent lump, List<Extent> others, int fileLength) {
        int end = Math.min(aligned(lump.offset() + lump.length()), fileLength);
        for (Extent other : others) {
            if (other.length() > 0 && other.offset() > lump.offset()) {
                end = Math.min(end, other.offset());
            }
        }
        return end;
    }

    private static boolean overlap(Extent a, Extent b) {
        return a.length() > 0 && a.offset() < b.offset() + b.length() && b.offset() < a.offset() + a.length();
    }

    private static int aligned(int offset) {
        return (offset + ALIGNMENT - 1) & -ALIGNMENT;
    }
}
