package org.pvsbench.level.mesh;

import java.nio.ByteBuffer;

/** The ways in which binary meshes store a number. A double holds any of them exactly. */
enum NumberType {
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    UINT32(4),
    FLOAT32(4),
    FLOAT64(8);

    private final int size;

    NumberType(int size) {
        this.size = size;
    }

    /** In bytes. */
    int size() {
        return size;
    }

    double read(ByteBuffer bytes, int offset) {
        return switch (this) {
            case INT8 -> bytes.get(offset);
            case UINT8 -> Byte.toUnsignedInt(bytes.get(offset));
            case INT16 -> bytes.getShort(offset);
            case UINT16 -> Short.toUnsignedInt(bytes.getShort(offset));
            case INT32 -> bytes.getInt(offset);
            case UINT32 -> (double) Integer.toUnsignedLong(bytes.getInt(offset));
            case FLOAT32 -> bytes.getFloat(offset);
            case FLOAT64 -> bytes.getDouble(offset);
        };
    }
}
