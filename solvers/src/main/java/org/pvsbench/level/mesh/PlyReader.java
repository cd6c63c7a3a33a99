package org.pvsbench.level.mesh;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.mesh.PlyHeader.Element;
import org.pvsbench.level.mesh.PlyHeader.Property;

/** Reads the Stanford polygon format, as text or binary. It knows no objects, so the whole mesh is one. */
final class PlyReader {
    /** Parts one strip from the next. */
    private static final int RESTART = -1;

    private final String file;
    private final PlyValues values;
    private final MeshBuilder mesh;
    private final int vertexCount;
    private final double[] position = new double[3];
    private final IntList vertices = new IntList();

    private PlyReader(String file, PlyValues values, MeshBuilder mesh, int vertexCount) {
        this.file = file;
        this.values = values;
        this.mesh = mesh;
        this.vertexCount = vertexCount;
    }

    static void read(String file, InputStream in, MeshBuilder mesh) throws IOException {
        TextLines lines = new TextLines(file, in);
        PlyHeader header = PlyHeader.read(lines);
        long vertexCount = count(header, "vertex");
        SizeLimits.checkCount(file, vertexCount, MeshLimits.MAX_VERTICES, "vertices");
        SizeLimits.checkCount(file, count(header, "face"), MeshLimits.MAX_TRIANGLES, "faces");
        PlyValues values = header.byteOrder()
                .<PlyValues>map(order -> new PlyValues.AsBytes(file, lines.remainder(), order))
                .orElse(new PlyValues.AsText(lines));
        PlyReader reader = new PlyReader(file, values, mesh, (int) vertexCount);
        for (Element element : header.elements()) {
            reader.readRows(element);
        }
        if (values.nextRow()) {
            throw values.fault("the file goes on after the last row that its header counts");
        }
    }

    private static long count(PlyHeader header, String name) {
        return header.elements().stream()
                .filter(element -> element.name().equals(name))
                .mapToLong(Element::count)
                .sum();
    }

    private void readRows(Element element) throws IOException {
        if (element.count() == 0) {
            return;
        }
        String kind = element.name();
        int[] wanted = wantedProperties(element);
        for (int row = 0; row < element.count() && !element.properties().isEmpty(); row++) {
            if (!values.nextRow()) {
                throw values.fault("the file ends after " + row + " of the " + element.count() + " rows of "
                        + TextLines.quoted(kind) + " that its header counts");
            }
            readRow(element, wanted);
            switch (kind) {
                case "vertex" -> mesh.addVertex(position[0], position[1], position[2]);
                case "face" -> mesh.addPolygon(vertices);
                case "tristrips" -> addStrips();
                default -> {}
            }
        }
    }

    /** For each property: its axis if it is a coordinate, 0 if it is the list of vertices, and otherwise -1. */
    private int[] wantedProperties(Element element) {
        List<Integer> places = switch (element.name()) {
            case "vertex" ->
                List.of(element.indexOf(false, "x"), element.indexOf(false, "y"), element.indexOf(false, "z"));
            case "face", "tristrips" -> List.of(element.indexOf(true, "vertex_indices", "vertex_index"));
            default -> List.of();
        };
        if (places.contains(-1)) {
            throw new BadInputException(file + ": its element '" + element.name() + "' lacks "
                    + (places.size() > 1 ? "the property x, y or z" : "the list vertex_indices"));
        }
        int[] wanted = new int[element.properties().size()];
        Arrays.setAll(wanted, places::indexOf);
        return wanted;
    }

    private void readRow(Element element, int[] wanted) throws IOException {
        for (int index = 0; index < wanted.length; index++) {
            Property property = element.properties().get(index);
            if (property.lengthType().isPresent()) {
                readList(property, wanted[index] >= 0, element.name().equals("tristrips"));
            } else if (wanted[index] >= 0) {
                position[wanted[index]] = coordinate(property.type());
            } else {
                values.skip(property.type());
            }
        }
    }

    private double coordinate(NumberType type) throws IOException {
        double value = values.read(type);
        if (!MeshLimits.isCoordinate(value)) {
            throw values.fault(MeshLimits.notACoordinate(value));
        }
        return value;
    }

    private void readList(Property property, boolean isOfVertices, boolean isStrip) throws IOException {
        double length = values.read(property.lengthType().orElseThrow());
        int limit = isOfVertices && !isStrip ? MeshLimits.MAX_CORNERS : MeshLimits.MAX_VERTICES;
        if (length < 0 || length > limit || length != (int) length) {
            throw values.fault("a list has the length " + MeshLimits.plain(length) + ", and the limit is " + limit);
        }
        if (isOfVertices) {
            vertices.clear();
        }
        for (int i = 0; i < length; i++) {
            if (isOfVertices) {
                vertices.add(vertex(values.read(property.type()), isStrip));
            } else {
                values.skip(property.type());
            }
        }
    }

    private int vertex(double index, boolean mayRestart) {
        if (index != (int) index || index >= vertexCount || index < (mayRestart ? RESTART : 0)) {
            throw values.fault("a face names vertex " + MeshLimits.plain(index) + ", and the file has " + vertexCount
                    + ", counted from 0");
        }
        return (int) index;
    }

    private void addStrips() {
        int start = 0;
        for (int end = 0; end < vertices.size(); end++) {
            if (vertices.get(end) == RESTART) {
                start = end + 1;
            } else if (end - start >= 2) {
                int odd = (end - start) % 2;
                mesh.addTriangle(vertices.get(end - 2), vertices.get(end - 1 + odd), vertices.get(end - odd));
            }
        }
    }
}
