package org.pvsbench.level.bsp;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.bsp.RecordLump.Fields;
import org.pvsbench.level.bsp.RecordLump.RecordRange;

/** The surfaces of Quake 3: triangles, clockwise seen from the front, and curved patches. */
final class MeshFaces implements WorldFaces.FaceFormat {
    private static final int LAST_TYPE = 5;
    private static final int PLANAR = 1;
    private static final int PATCH = 2;
    private static final int TRIANGLES = 3;

    private static final int FOG_BYTES = 4;
    private static final int LIGHTMAP_BYTES = 68;
    private static final int SHADER_NAME_BYTES = 64;
    private static final int NO_DRAW = 0x80;

    private final RecordLump surfaces;
    private final RecordLump shaders;
    private final RecordLump vertices;
    private final RecordLump indices;

    private record SurfaceRecord(
            Fields fields, boolean isPatch, RecordRange vertices, RecordRange indices, int width, int height) {}

    MeshFaces(BspFile file) {
        surfaces = new RecordLump(file, Lump.FACES);
        shaders = new RecordLump(file, Lump.TEXTURES);
        vertices = new RecordLump(file, Lump.VERTICES);
        indices = new RecordLump(file, Lump.INDICES);
    }

    @Override
    public long cornerCount(int record) {
        SurfaceRecord surface = read(record);
        return surface.isPatch()
                ? 3 * Patch.triangleCount(surface.width(), surface.height())
                : surface.indices().count();
    }

    @Override
    public List<Winding> polygons(int record) {
        SurfaceRecord surface = read(record);
        return surface.isPatch() ? patch(surface) : triangles(surface);
    }

    /** A surface that draws nothing of the world comes back with no indices. */
    private SurfaceRecord read(int record) {
        Fields fields = surfaces.get(record);
        int flags =
                fields.follow(fields.int32(), shaders).skip(SHADER_NAME_BYTES).int32();
        int type = fields.skip(FOG_BYTES).int32();
        if (type < 0 || type > LAST_TYPE) {
            throw fields.fault("its type is " + type + ", which stands for nothing");
        }
        if ((flags & NO_DRAW) != 0 || (type != PLANAR && type != PATCH && type != TRIANGLES)) {
            return new SurfaceRecord(fields, false, new RecordRange(0, 0), new RecordRange(0, 0), 0, 0);
        }
        RecordRange own = fields.range(fields.int32(), fields.int32(), vertices);
        RecordRange corners = fields.range(fields.int32(), fields.int32(), indices);
        int width = fields.skip(LIGHTMAP_BYTES).int32();
        int height = fields.int32();
        if (type == PATCH && (width < 3 || height < 3 || (long) width * height != own.count())) {
            throw fields.fault(
                    "a patch of " + width + " by " + height + " points cannot have " + own.count() + " vertices");
        }
        if (type != PATCH && corners.count() % 3 != 0) {
            throw fields.fault("its " + corners.count() + " indices are no whole number of triangles");
        }
        return new SurfaceRecord(fields, type == PATCH, own, corners, width, height);
    }

    private List<Winding> patch(SurfaceRecord surface) {
        List<Vector3d> controls = new ArrayList<>();
        for (int i = surface.vertices().first(); i < surface.vertices().end(); i++) {
            controls.add(vertices.get(i).point());
        }
        return new Patch(surface.width(), surface.height(), controls).triangles();
    }

    private List<Winding> triangles(SurfaceRecord surface) {
        List<Winding> triangles = new ArrayList<>();
        for (int i = surface.indices().first(); i < surface.indices().end(); i += 3) {
            triangles.add(Winding.of(List.of(corner(surface, i + 2), corner(surface, i + 1), corner(surface, i))));
        }
        return triangles;
    }

    private Vector3d corner(SurfaceRecord surface, int position) {
        int index = indices.get(position).int32();
        if (index < 0 || index >= surface.vertices().count()) {
            throw surface.fields()
                    .fault("a triangle uses vertex " + index + " of the surface's "
                            + surface.vertices().count());
        }
        return vertices.get(surface.vertices().first() + index).point();
    }
}
