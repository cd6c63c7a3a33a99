package org.pvsbench.testing;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes little-endian fields, for tests that make binary files. */
public final class Bytes {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** Each value in {@code width} bytes. */
    public Bytes integers(int width, int... values) {
        for (int value : values) {
            for (int i = 0; i < width; i++) {
                out.write(value >> (8 * i));
            }
        }
        return this;
    }

    public Bytes ints(int... values) {
        return integers(Integer.BYTES, values);
    }

    public Bytes floats(double... values) {
        return ints(Arrays.stream(values)
                .mapToInt(value -> Float.floatToIntBits((float) value))
                .toArray());
    }

    /** Padded with zeros. */
    public Bytes text(String text, int length) {
        return bytes(Arrays.copyOf(text.getBytes(StandardCharsets.ISO_8859_1), length));
    }

    public Bytes zeros(int count) {
        return bytes(new byte[count]);
    }

    public Bytes bytes(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    public int size() {
        return out.size();
    }

    public byte[] toArray() {
        return out.toByteArray();
    }
}
