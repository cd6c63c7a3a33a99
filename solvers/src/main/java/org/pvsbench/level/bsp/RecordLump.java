package org.pvsbench.level.bsp;

import java.nio.ByteBuffer;
import org.joml.Vector3d;
import org.pvsbench.geometry.Box;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;

/** A lump of records of one size. */
final class RecordLump {
    private final BspFile file;
    private final Lump lump;
    private final ByteBuffer bytes;
    private final int recordBytes;

    /** Records {@code first} to {@code end - 1} of some table. */
    record RecordRange(int first, int count) {
        int end() {
            return first + count;
        }

        boolean contains(int index) {
            return index >= first && index < end();
        }
    }

    RecordLump(BspFile file, Lump lump) {
        this.file = file;
        this.lump = lump;
        bytes = file.lump(lump);
        recordBytes = file.format().recordBytes(lump);
        if (bytes.limit() % recordBytes != 0) {
            throw file.fault("byte " + file.extent(lump).entry() + ": the " + lump.title() + " lump has "
                    + bytes.limit() + " bytes, which is no whole number of "
                    + file.format().title() + " records of " + recordBytes);
        }
    }

    int size() {
        return bytes.limit() / recordBytes;
    }

    Fields get(int index) {
        return new Fields(index);
    }

    /** The record that every level has. */
    Fields first() {
        if (size() == 0) {
            throw file.fault("byte " + file.extent(lump).entry() + ": the " + lump.title() + " lump is empty");
        }
        return get(0);
    }

    /** Reads the fields of one record in turn. */
    final class Fields {
        private final int record;
        private int position;

        private Fields(int record) {
            this.record = record;
            position = record * recordBytes;
        }

        Fields skip(int byteCount) {
            position += byteCount;
            return this;
        }

        int int32() {
            position += Integer.BYTES;
            return bytes.getInt(position - Integer.BYTES);
        }

        double float32() {
            return Float.intBitsToFloat(int32());
        }

        /** A field that has 16 bits, unsigned, in the original formats and 32 in the extended ones. */
        int index() {
            return file.format().indexBytes() == Short.BYTES ? Short.toUnsignedInt(int16()) : int32();
        }

        /** An {@link #index()} in which all ones stand for none, -1. */
        int indexOrNone() {
            int index = index();
            return index == 0xffff && file.format().indexBytes() == Short.BYTES ? -1 : index;
        }

        Vector3d vector() {
            return new Vector3d(float32(), float32(), float32());
        }

        Vector3d point() {
            return checkPoint(vector());
        }

        /** A node's or leaf's box, whose type differs between formats. */
        Box box() {
            return new Box(boxField(), boxField(), boxField(), boxField(), boxField(), boxField());
        }

        Vector3d checkPoint(Vector3d point) {
            if (!SizeLimits.isCoordinate(point.x)
                    || !SizeLimits.isCoordinate(point.y)
                    || !SizeLimits.isCoordinate(point.z)) {
                throw fault("(" + point.x + ", " + point.y + ", " + point.z + ") is not a point within "
                        + (long) SizeLimits.MAX_COORDINATE + " units of the origin");
            }
            return point;
        }

        /** Checks a number that this record gives for a record of {@code target}. */
        int reference(int index, RecordLump target) {
            if (index < 0 || index >= target.size()) {
                throw fault("refers to record " + index + " of the " + target.lump.title() + ", of which there are "
                        + target.size());
            }
            return index;
        }

        Fields follow(int index, RecordLump target) {
            return target.get(reference(index, target));
        }

        RecordRange range(int first, int count, RecordLump target) {
            if (count != 0 && (count < 0 || first < 0 || (long) first + count > target.size())) {
                throw fault("refers to " + count + " records from number " + first + " of the " + target.lump.title()
                        + ", of which there are " + target.size());
            }
            return new RecordRange(first, count);
        }

        BadInputException fault(String cause) {
            long start = file.extent(lump).offset() + (long) record * recordBytes;
            return file.fault("record " + record + " of the " + lump.title() + " (byte " + start + "): " + cause);
        }

        private double boxField() {
            if (file.format().hasFloatBoxes()) {
                return float32();
            }
            return file.format().game() == Game.QUAKE3 ? int32() : int16();
        }

        private short int16() {
            position += Short.BYTES;
            return bytes.getShort(position - Short.BYTES);
        }
    }
}
