package org.pvsbench.level.mesh;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.pvsbench.io.SizeLimits;

/** Reads the arrays of numbers in a glTF file. */
final class GltfAccessor {
    private final GltfFile file;
    private final GltfItem accessor;
    private final int width;

    private GltfAccessor(GltfFile file, GltfItem accessor, int width) {
        this.file = file;
        this.accessor = accessor;
        this.width = width;
    }

    /** The accessor that {@code reference} names, as {@code width} numbers for each of its elements. */
    static double[] read(GltfFile file, GltfItem reference, int width) throws IOException {
        GltfItem accessor = file.get("accessors").at(reference);
        String wanted = width == 1 ? "SCALAR" : "VEC" + width;
        if (!accessor.get("type").text().equals(wanted)) {
            throw accessor.get("type").fault("must be " + wanted + " to serve as " + reference.place());
        }
        return new GltfAccessor(file, accessor, width).values();
    }

    static int count(GltfFile file, GltfItem reference) {
        return file.get("accessors").at(reference).get("count").count();
    }

    private double[] values() throws IOException {
        int count = accessor.get("count").count();
        NumberType type = typeOf(accessor);
        GltfItem sparse = accessor.get("sparse");
        if (!accessor.get("bufferView").exists() && !sparse.exists()) {
            throw accessor.fault("has no data, and would be read as zeros");
        }
        double[] values = accessor.get("bufferView").exists() ? read(accessor, type, count, width) : room(count, width);
        if (sparse.exists()) {
            replaceSome(values, sparse, type);
        }
        if (accessor.get("normalized").json().asBoolean() && type != NumberType.FLOAT32) {
            boolean isSigned = type == NumberType.INT8 || type == NumberType.INT16;
            double largest = Math.scalb(1.0, Byte.SIZE * type.size() - (isSigned ? 1 : 0)) - 1;
            Arrays.setAll(values, index -> Math.max(values[index] / largest, -1));
        }
        return values;
    }

    private void replaceSome(double[] values, GltfItem sparse, NumberType type) throws IOException {
        int count = sparse.get("count").count();
        double[] places = read(sparse.get("indices"), typeOf(sparse.get("indices")), count, 1);
        double[] replacements = read(sparse.get("values"), type, count, width);
        for (int i = 0; i < count; i++) {
            if (!(places[i] >= 0 && (places[i] + 1) * width <= values.length)) {
                throw sparse.fault("replaces an element that the accessor does not have");
            }
            System.arraycopy(replacements, i * width, values, ((int) places[i]) * width, width);
        }
    }

    private double[] read(GltfItem source, NumberType type, int count, int each) throws IOException {
        ByteBuffer bytes = file.view(source.get("bufferView"));
        int size = each * type.size();
        int stated = file.get("bufferViews")
                .at(source.get("bufferView"))
                .get("byteStride")
                .countOr(0);
        int stride = stated == 0 ? size : stated;
        int offset = source.get("byteOffset").countOr(0);
        if (stride < size || offset + (count - 1L) * stride + size > bytes.limit()) {
            throw source.fault("has " + count + " elements, which do not fit its " + bytes.limit() + " bytes");
        }
        double[] values = room(count, each);
        Arrays.setAll(values, index -> type.read(bytes, offset + index / each * stride + index % each * type.size()));
        return values;
    }

    private double[] room(int count, int each) {
        SizeLimits.checkCount(accessor.file(), count, MeshLimits.MAX_VERTICES, "elements in " + accessor.place());
        SizeLimits.checkHeap(accessor.file(), "reading it", 2L * Double.BYTES * count * each);
        return new double[count * each];
    }

    private static NumberType typeOf(GltfItem source) {
        GltfItem code = source.get("componentType");
        return switch (code.count()) {
            case 5120 -> NumberType.INT8;
            case 5121 -> NumberType.UINT8;
            case 5122 -> NumberType.INT16;
            case 5123 -> NumberType.UINT16;
            case 5125 -> NumberType.UINT32;
            case 5126 -> NumberType.FLOAT32;
            default -> throw code.fault("is " + code.count() + ", which glTF does not have");
        };
    }
}
