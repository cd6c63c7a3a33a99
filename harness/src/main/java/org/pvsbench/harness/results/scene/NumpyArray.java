package org.pvsbench.harness.results.scene;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pvsbench.io.SizeLimits;

/** Writes an array in version 1.0 of NumPy's {@code .npy} format, and reads what it wrote. */
final class NumpyArray {
    private static final byte[] MAGIC = "\u0093NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1);
    private static final int ALIGNMENT = 64;
    private static final int CHUNK_SIZE = 1 << 16;
    private static final Charset UTF_32 = Charset.forName("UTF-32LE");
    private static final Pattern HEADER = Pattern.compile(
            "\\{'descr': '<([fiU])(\\d{1,8})', 'fortran_order': False, 'shape': \\(((?:\\d{1,9}, )*)\\)}\\s*");

    private final InputStream in;
    private final char kind;
    private final int itemSize;
    private final int count;

    /** Reads the header. A fault is an {@link IOException}. */
    NumpyArray(InputStream in) throws IOException {
        this.in = in;
        ByteBuffer start = take(MAGIC.length + Short.BYTES);
        Matcher header = HEADER.matcher(
                StandardCharsets.US_ASCII.decode(take(Short.toUnsignedInt(start.getShort(MAGIC.length)))));
        if (!start.limit(MAGIC.length).equals(ByteBuffer.wrap(MAGIC)) || !header.matches()) {
            throw new IOException("an array is not as pvsbench writes them");
        }
        kind = header.group(1).charAt(0);
        itemSize = Integer.parseInt(header.group(2)) * (kind == 'U' ? Integer.BYTES : 1);
        double size = Pattern.compile(", ")
                .splitAsStream(header.group(3) + "1")
                .mapToDouble(Integer::parseInt)
                .reduce(1, (product, length) -> product * length);
        SizeLimits.checkHeap("a stored mesh", "reading it", (long) (size * itemSize));
        count = (int) size;
    }

    double[] doubles() throws IOException {
        double[] values = new double[count];
        readItems('f', (bytes, index) -> values[index] = bytes.getDouble());
        return values;
    }

    int[] ints() throws IOException {
        int[] values = new int[count];
        readItems('i', (bytes, index) -> values[index] = bytes.getInt());
        return values;
    }

    List<String> texts() throws IOException {
        String[] values = new String[count];
        readItems('U', (bytes, index) -> {
            byte[] text = new byte[itemSize];
            bytes.get(text);
            values[index] = new String(text, UTF_32).replace("\0", "");
        });
        return List.of(values);
    }

    private void readItems(char expected, ObjIntConsumer<ByteBuffer> reader) throws IOException {
        if (kind != expected) {
            throw new IOException("an array has the wrong type");
        }
        for (int index = 0; index < count; ) {
            int end = Math.min(count, index + 1 + CHUNK_SIZE / Math.max(1, itemSize));
            for (ByteBuffer bytes = take((end - index) * itemSize); index < end; index++) {
                reader.accept(bytes, index);
            }
        }
    }

    private ByteBuffer take(int size) throws IOException {
        byte[] bytes = in.readNBytes(size);
        if (bytes.length < size) {
            throw new IOException("an array is cut short");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static void writeDoubles(OutputStream out, IntToDoubleFunction valueAt, int... shape) throws IOException {
        write(out, "f8", Double.BYTES, (bytes, index) -> bytes.putDouble(valueAt.applyAsDouble(index)), shape);
    }

    static void writeInts(OutputStream out, IntUnaryOperator valueAt, int... shape) throws IOException {
        write(out, "i4", Integer.BYTES, (bytes, index) -> bytes.putInt(valueAt.applyAsInt(index)), shape);
    }

    /** With no shape, the one text is a scalar. */
    static void writeTexts(OutputStream out, List<String> texts, int... shape) throws IOException {
        int length = Math.max(1, texts.stream().mapToInt(String::length).max().orElse(0));
        int size = Integer.BYTES * length;
        write(
                out,
                "U" + length,
                size,
                (bytes, index) -> bytes.put(Arrays.copyOf(texts.get(index).getBytes(UTF_32), size)),
                shape);
    }

    private static void write(
            OutputStream out, String type, int itemSize, ObjIntConsumer<ByteBuffer> writer, int[] shape)
            throws IOException {
        String header = "{'descr': '<" + type + "', 'fortran_order': False, 'shape': ("
                + IntStream.of(shape).mapToObj(length -> length + ", ").collect(Collectors.joining()) + ")}";
        header += " ".repeat(Math.floorMod(-(MAGIC.length + Short.BYTES + header.length() + 1), ALIGNMENT)) + "\n";
        ByteBuffer bytes = ByteBuffer.allocate(CHUNK_SIZE + itemSize).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(MAGIC).putShort((short) header.length()).put(header.getBytes(StandardCharsets.US_ASCII));
        int count = IntStream.of(shape).reduce(1, Math::multiplyExact);
        for (int index = 0; index < count; index++) {
            writer.accept(bytes, index);
            if (bytes.position() >= CHUNK_SIZE) {
                out.write(bytes.array(), 0, bytes.position());
                bytes.clear();
            }
        }
        out.write(bytes.array(), 0, bytes.position());
    }
}
