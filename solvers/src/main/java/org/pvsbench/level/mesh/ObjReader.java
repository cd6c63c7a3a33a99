package org.pvsbench.level.mesh;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pvsbench.io.BadInputException;

/** Reads Wavefront OBJ. Only the names of materials matter, so no {@code .mtl} file is opened. */
final class ObjReader {
    /** Statements that add no surface. Any other is refused, since a damaged vertex would shift all that follow. */
    private static final Set<String> IGNORED =
            Set.of(("vp vc l p s mg mtllib maplib usemap lod bevel c_interp d_interp shadow_obj trace_obj ctech stech"
                            + " cstype deg bmat step curv curv2 parm trim hole scrv sp end con")
                    .split(" "));

    private final String file;
    private final TextLines lines;
    private final MeshBuilder mesh;
    private final IntList polygon = new IntList();
    private String object = "";
    private String group = "";
    private String material = "";
    private int highestVertex;
    private long lineOfHighestVertex;
    private boolean hasWarnedOfEdge;

    private ObjReader(String file, InputStream in, MeshBuilder mesh) throws IOException {
        this.file = file;
        this.lines = new TextLines(file, in);
        this.mesh = mesh;
    }

    static void read(String file, InputStream in, MeshBuilder mesh) throws IOException {
        new ObjReader(file, in, mesh).readAll();
    }

    private void readAll() throws IOException {
        while (lines.advanceAndJoin()) {
            if (lines.take("v")) {
                mesh.addVertex(lines.coordinate(), lines.coordinate(), lines.coordinate());
            } else if (lines.take("f")) {
                readFace();
            } else if (!lines.take("vn") && !lines.take("vt") && lines.hasWord()) {
                readStatement(lines.word());
            }
        }
        if (highestVertex > mesh.vertexCount()) {
            throw new BadInputException(file + ", line " + lineOfHighestVertex + ": a face names vertex "
                    + highestVertex + ", and the file has " + mesh.vertexCount());
        }
    }

    private void readFace() {
        polygon.clear();
        while (lines.hasWord()) {
            polygon.add(vertex(lines.index()));
            if (polygon.size() > MeshLimits.MAX_CORNERS) {
                throw lines.fault("a face has over " + MeshLimits.MAX_CORNERS + " corners, which is the limit");
            }
        }
        if (polygon.size() < 3 && !hasWarnedOfEdge) {
            hasWarnedOfEdge = true;
            mesh.warn("a face on line " + lines.lineNumber() + " has under three corners, and makes no triangle;"
                    + " if that is the last line, the file was cut short");
        }
        mesh.addPolygon(polygon);
    }

    /** The file counts from 1, or backwards from the latest vertex. */
    private int vertex(int index) {
        int vertex = index > 0 ? index - 1 : mesh.vertexCount() + index;
        if (index == 0 || vertex < 0) {
            throw lines.fault("a face names vertex " + index
                    + (index == 0
                            ? ", but OBJ counts from 1"
                            : ", and only " + mesh.vertexCount() + " came before it"));
        }
        if (index > highestVertex) {
            highestVertex = index;
            lineOfHighestVertex = lines.lineNumber();
        }
        return vertex;
    }

    private void readStatement(String keyword) {
        switch (keyword) {
            case "o" -> begin(lines.rest(), "", material);
            case "g" -> begin(object, lines.rest(), material);
            case "usemtl" -> begin(object, group, lines.rest());
            case "surf" -> throw lines.fault("curved surfaces are not read; export them as polygons");
            default -> {
                if (!IGNORED.contains(keyword)) {
                    throw lines.fault(TextLines.quoted(keyword) + " is not a statement of OBJ");
                }
            }
        }
    }

    /** Some programs mark objects with {@code o} and some with {@code g}, so each pair of the two is an object. */
    private void begin(String newObject, String newGroup, String newMaterial) {
        object = newObject;
        group = newGroup.equals(newObject) ? "" : newGroup;
        material = newMaterial;
        String name = object.isEmpty() || group.isEmpty() ? object + group : object + "/" + group;
        List<String> aliases = new ArrayList<>(List.of(object, group));
        aliases.addAll(List.of(group.split("\\s+")));
        mesh.begin(new MeshBuilder.Part(name, name, aliases, material));
    }
}
