package org.pvsbench.level.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.BspFormat;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.bsp.Lump;
import org.pvsbench.level.bsp.WorldLeaf;
import org.pvsbench.matrix.DenseRows;
import org.pvsbench.matrix.MutableRow;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.RunLength;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** A copy of a level's {@code .bsp} that holds another PVS, in the game's own encoding. */
public final class BspWithPvs {
    /** Half of what a file's 32-bit offsets can reach, which leaves room for the rest of the level. */
    private static final long MOST_LUMP_BYTES = 1L << 30;

    private static final int QUAKE2_MOST_LUMP_BYTES = 1 << 20;

    private final BspSource source;
    private final BspFile file;
    private final PvsBits bits;
    private final VisibilityMatrix pvs;

    private BspWithPvs(BspSource source, VisibilityMatrix matrix) {
        this.source = source;
        file = source.level().file();
        bits = new PvsBits(source);
        pvs = bits.translate(matrix);
    }

    /** Throws unless the scene came from a {@code .bsp}. Call it before a long solve. */
    public static void checkWritable(Scene scene) {
        sourceOf(scene);
    }

    /** What the user should know before the file that was written for this scene goes into its game. */
    public static List<String> warnings(Scene scene, Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return List.of();
        }
        byte[] bytes = Files.readAllBytes(file);
        BspFile written = new BspFile(file.toString(), bytes);
        int lumpBytes = written.extent(Lump.VISIBILITY).length();
        if (written.format() == BspFormat.IBSP38 && lumpBytes > QUAKE2_MOST_LUMP_BYTES) {
            return List.of(String.format(
                    Locale.ROOT,
                    "%s: its visibility lump has %,d bytes, and Quake 2 loads no more than 1 MiB; only engines with a"
                            + " higher limit can play it",
                    file,
                    lumpBytes));
        }
        if (written.format().game() == Game.QUAKE3
                && !Arrays.equals(bytes, sourceOf(scene).read())) {
            return List.of(file + ": no bot will join until the level's .aas file is made again, since that holds a"
                    + " checksum of the old level: run bspc -bsp2aas");
        }
        return List.of();
    }

    /** What would be lost if the scene's level, with a new PVS, took the place of this file. */
    public static Appraisal appraise(Scene scene, Path file) throws IOException {
        BspSource source = sourceOf(scene);
        if (Files.size(file) > SizeLimits.MAX_FILE_BYTES) {
            return Appraisal.PRECIOUS;
        }
        byte[] bytes = Files.readAllBytes(file);
        if (Arrays.equals(bytes, source.read())) {
            return Appraisal.NOTHING_TO_LOSE.when(!source.level().hasPvs());
        }
        try {
            BspFile other = new BspFile(file.toString(), bytes);
            BspFile own = source.level().file();
            if (!source.level().hasPvs() && isQuakeCopyWithRowsAppended(other, own)) {
                return Appraisal.LOOKS_OURS;
            }
            return Appraisal.MAY_COME_OUT_SAME.when(other.format() == own.format()
                    && own.format().game().lumps().stream()
                            .filter(lump -> lump != Lump.VISIBILITY && lump != Lump.LEAVES)
                            .allMatch(lump -> other.lump(lump).equals(own.lump(lump))));
        } catch (BadInputException notALevel) {
            return Appraisal.PRECIOUS;
        }
    }

    /**
     * Such a copy from 0.1.0 lacks the ambient sounds, so it cannot come out the same. It is known by its layout: vis
     * would have put the rows between other lumps.
     */
    private static boolean isQuakeCopyWithRowsAppended(BspFile other, BspFile own) {
        if (own.format().game() != Game.QUAKE || other.format() != own.format()) {
            return false;
        }
        BspFile withLeaves =
                new BspFile(own.name(), LumpSplice.replace(own, Lump.LEAVES, contentOf(other, Lump.LEAVES)));
        return other.bytes()
                .equals(ByteBuffer.wrap(
                        LumpSplice.replace(withLeaves, Lump.VISIBILITY, contentOf(other, Lump.VISIBILITY))));
    }

    private static byte[] contentOf(BspFile file, Lump lump) {
        byte[] content = new byte[file.extent(lump).length()];
        file.lump(lump).get(content);
        return content;
    }

    public static byte[] bytesOf(Scene scene, VisibilityMatrix matrix) {
        if (matrix.cellCount() != scene.cellCount()) {
            throw new IllegalArgumentException(
                    "a PVS of " + matrix.cellCount() + " cells for a level of " + scene.cellCount());
        }
        BspWithPvs writer = new BspWithPvs(sourceOf(scene), matrix);
        return switch (writer.source.level().game()) {
            case QUAKE, HALF_LIFE -> writer.withRowsByLeaf();
            case QUAKE2 -> LumpSplice.replace(writer.file, Lump.VISIBILITY, writer.sightAndHearing());
            case QUAKE3 -> LumpSplice.replace(writer.file, Lump.VISIBILITY, writer.plainRows());
        };
    }

    private static BspSource sourceOf(Scene scene) {
        if (scene.sourceFile().orElse(null) instanceof BspSource source) {
            return source;
        }
        throw new BadInputException(
                scene.name() + " was not read from a .bsp, so there is none to hold its PVS: write a .pvs file");
    }

    /** Equal rows of different cells stay apart: a shared offset is all that shows which leaves form a cell. */
    private byte[] withRowsByLeaf() {
        Bytes lump = new Bytes();
        int[] offsetOfBit = new int[bits.count()];
        Arrays.fill(offsetOfBit, WorldLeaf.NONE);
        for (int cell = 0; cell < source.cellCount(); cell++) {
            List<Integer> ofCell = bits.ofCell(cell);
            if (!ofCell.isEmpty()) {
                ofCell.forEach(bit -> offsetOfBit[bit] = lump.size());
                lump.bytes(RunLength.encode(pvs.targetsOf(ofCell.get(0)), bits.count()));
            }
        }
        ByteBuffer patched = ByteBuffer.wrap(source.read()).order(ByteOrder.LITTLE_ENDIAN);
        int leafBytes = file.format().recordBytes(Lump.LEAVES);
        for (int bit = 0; bit < bits.count(); bit++) {
            // Bit k is leaf k + 1, whose second field is the offset.
            patched.putInt(file.extent(Lump.LEAVES).offset() + (bit + 1) * leafBytes + Integer.BYTES, offsetOfBit[bit]);
        }
        if (source.level().game() == Game.QUAKE) {
            AmbientSounds.set(file, pvs, patched);
        }
        return LumpSplice.replace(new BspFile(file.name(), patched.array()), Lump.VISIBILITY, lump.toArray());
    }

    /** The cluster count, the offsets of each cluster's two rows, and the rows. */
    private byte[] sightAndHearing() {
        int headerBytes = Integer.BYTES * (1 + 2 * bits.count());
        Bytes header = new Bytes().ints(bits.count());
        Bytes rows = new Bytes();
        for (int cluster = 0; cluster < bits.count(); cluster++) {
            for (Row row : List.of(pvs.targetsOf(cluster), heardFrom(cluster))) {
                header.ints(headerBytes + rows.size());
                rows.bytes(RunLength.encode(row, bits.count()));
            }
        }
        return header.bytes(rows.toArray()).toArray();
    }

    /** The PHS: all that is seen from anywhere in sight. */
    private Row heardFrom(int cluster) {
        MutableRow heard = new MutableRow(bits.count());
        Row inSight = pvs.targetsOf(cluster);
        heard.addAll(inSight);
        inSight.minus(Row.of(bits.withoutCell())).forEach(seen -> heard.addAll(pvs.targetsOf(seen)));
        return heard.toRow();
    }

    /** Rows are padded to whole 64-bit words, as the game's compiler pads them. */
    private byte[] plainRows() {
        int stride = (bits.count() + Long.SIZE - 1) / Long.SIZE * Long.BYTES;
        if ((long) stride * bits.count() > MOST_LUMP_BYTES) {
            throw new BadInputException(file.name() + ": the plain rows of " + bits.count()
                    + " clusters are too large for a .bsp: write a .pvs file");
        }
        Bytes lump = new Bytes().ints(bits.count(), stride);
        for (int cluster = 0; cluster < bits.count(); cluster++) {
            lump.bytes(DenseRows.encode(pvs.targetsOf(cluster), stride));
        }
        return lump.toArray();
    }
}
