package org.pvsbench.level.mesh;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a PLY file says that it holds.
 *
 * @param byteOrder empty if the values are text
 */
record PlyHeader(Optional<ByteOrder> byteOrder, List<Element> elements) {
    /** A kind of row, such as a vertex or a face, and how many there are. */
    record Element(String name, int count, List<Property> properties) {
        /** The place of the first property with one of these names and this form, or -1. */
        int indexOf(boolean isList, String... names) {
            for (int index = 0; index < properties.size(); index++) {
                Property property = properties.get(index);
                if (property.lengthType().isPresent() == isList
                        && List.of(names).contains(property.name())) {
                    return index;
                }
            }
            return -1;
        }
    }

    /** One value, or a list of them that begins with its length. */
    record Property(Optional<NumberType> lengthType, NumberType type, String name) {}

    static PlyHeader read(TextLines lines) throws IOException {
        if (!lines.advance() || !lines.take("ply")) {
            throw lines.fault("a PLY file begins with the word 'ply'");
        }
        String format = "";
        List<Element> elements = new ArrayList<>();
        while (lines.advance()) {
            if (lines.take("end_header")) {
                return new PlyHeader(byteOrder(format, lines), elements);
            } else if (lines.take("format")) {
                format = lines.word();
            } else if (lines.take("element")) {
                elements.add(new Element(lines.word(), count(lines), new ArrayList<>()));
            } else if (!elements.isEmpty() && lines.take("property")) {
                Optional<NumberType> lengthType = lines.take("list") ? Optional.of(type(lines)) : Optional.empty();
                elements.get(elements.size() - 1).properties().add(new Property(lengthType, type(lines), lines.word()));
            } else if (lines.hasWord() && !lines.take("comment") && !lines.take("obj_info")) {
                throw lines.fault(TextLines.quoted(lines.word()) + " has no place here in the header of a PLY file");
            }
        }
        throw lines.fault("the file ends before 'end_header'");
    }

    private static Optional<ByteOrder> byteOrder(String format, TextLines lines) {
        return switch (format) {
            case "ascii" -> Optional.empty();
            case "binary_little_endian" -> Optional.of(ByteOrder.LITTLE_ENDIAN);
            case "binary_big_endian" -> Optional.of(ByteOrder.BIG_ENDIAN);
            default -> throw lines.fault("the format is " + TextLines.quoted(format) + ", which PLY does not have");
        };
    }

    private static int count(TextLines lines) {
        double count = lines.number();
        if (count < 0 || count != (int) count) {
            throw lines.fault("an element's count must be a whole number from 0 to " + Integer.MAX_VALUE);
        }
        return (int) count;
    }

    private static NumberType type(TextLines lines) {
        String name = lines.word();
        return switch (name) {
            case "char", "int8" -> NumberType.INT8;
            case "uchar", "uint8" -> NumberType.UINT8;
            case "short", "int16" -> NumberType.INT16;
            case "ushort", "uint16" -> NumberType.UINT16;
            case "int", "int32" -> NumberType.INT32;
            case "uint", "uint32" -> NumberType.UINT32;
            case "float", "float32" -> NumberType.FLOAT32;
            case "double", "float64" -> NumberType.FLOAT64;
            default -> throw lines.fault(TextLines.quoted(name) + " is not a type of PLY");
        };
    }
}
