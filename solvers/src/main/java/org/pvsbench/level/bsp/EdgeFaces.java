package org.pvsbench.level.bsp;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.bsp.RecordLump.Fields;
import org.pvsbench.level.bsp.RecordLump.RecordRange;

/**
 * The faces of Quake, Half-Life and Quake 2: each a loop of shared edges, clockwise seen from the front. The games draw
 * the corners as they are, and shipped levels have some that are far off the face's plane, so that plane is not read.
 */
final class EdgeFaces implements WorldFaces.FaceFormat {
    static final int TEXTURE_AXES_BYTES = 32;
    private static final int QUAKE2_SKY = 0x4;
    private static final int QUAKE2_NO_DRAW = 0x80;

    private final Game game;
    private final RecordLump faces;
    private final RecordLump faceEdges;
    private final RecordLump edges;
    private final RecordLump vertices;
    private final RecordLump texinfo;
    private final int indexBytes;

    EdgeFaces(BspFile file) {
        game = file.format().game();
        indexBytes = file.format().indexBytes();
        faces = new RecordLump(file, Lump.FACES);
        faceEdges = new RecordLump(file, Lump.FACE_EDGES);
        edges = new RecordLump(file, Lump.EDGES);
        vertices = new RecordLump(file, Lump.VERTICES);
        texinfo = new RecordLump(file, Lump.TEXINFO);
    }

    @Override
    public long cornerCount(int record) {
        return readLoop(faces.get(record).skip(2 * indexBytes)).count();
    }

    @Override
    public List<Winding> polygons(int record) {
        Fields face = faces.get(record);
        RecordRange loop = readLoop(face.skip(2 * indexBytes));
        if (loop.count() < 3 || isHidden(face)) {
            return List.of();
        }
        List<Vector3d> corners = new ArrayList<>(loop.count());
        for (int i = loop.end() - 1; i >= loop.first(); i--) {
            corners.add(startOf(faceEdges.get(i)));
        }
        return List.of(Winding.of(corners));
    }

    private RecordRange readLoop(Fields face) {
        return face.range(face.int32(), face.index(), faceEdges);
    }

    /** A negative number stands for the edge run backwards. */
    private Vector3d startOf(Fields faceEdge) {
        int signed = faceEdge.int32();
        Fields edge = faceEdge.follow(Math.abs(signed), edges).skip(signed < 0 ? indexBytes : 0);
        return edge.follow(edge.index(), vertices).point();
    }

    /** Quake 2 marks sky as undrawn too, though the sky box shows through it. */
    private boolean isHidden(Fields face) {
        if (game != Game.QUAKE2) {
            return false;
        }
        int flags = face.follow(face.index(), texinfo).skip(TEXTURE_AXES_BYTES).int32();
        return (flags & (QUAKE2_NO_DRAW | QUAKE2_SKY)) == QUAKE2_NO_DRAW;
    }
}
