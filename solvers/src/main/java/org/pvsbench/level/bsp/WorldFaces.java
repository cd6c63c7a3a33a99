package org.pvsbench.level.bsp;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.bsp.RecordLump.RecordRange;
import org.pvsbench.scene.Face;

/** The world's faces, less those that draw nothing: flares, hidden surfaces and polygons with no area. */
final class WorldFaces {
    /** Faces may share vertices, so a small file can claim far more corners than it holds. */
    private static final long MAX_CORNERS = 100_000_000;

    private static final int HEAP_BYTES_PER_CORNER = 48;

    private final RecordRange records;
    private final List<Face> faces = new ArrayList<>();
    private final List<OptionalInt> indexOfRecord = new ArrayList<>();

    /** One game's way of storing faces. */
    interface FaceFormat {
        /** How many corners {@link #polygons} will have at most, found without making them. */
        long cornerCount(int record);

        List<Winding> polygons(int record);
    }

    private WorldFaces(RecordRange records, FaceFormat source) {
        this.records = records;
        for (int record = records.first(); record < records.end(); record++) {
            List<Winding> polygons = new ArrayList<>(source.polygons(record));
            polygons.removeIf(polygon -> polygon.area() == 0);
            indexOfRecord.add(polygons.isEmpty() ? OptionalInt.empty() : OptionalInt.of(faces.size()));
            if (!polygons.isEmpty()) {
                faces.add(new Face(polygons));
            }
        }
    }

    static WorldFaces read(BspFile file, RecordRange records) {
        FaceFormat source = file.format().game() == Game.QUAKE3 ? new MeshFaces(file) : new EdgeFaces(file);
        long corners = 0;
        for (int record = records.first(); record < records.end(); record++) {
            corners += source.cornerCount(record);
        }
        SizeLimits.checkCount(file.name(), corners, MAX_CORNERS, "corners in its faces");
        SizeLimits.checkHeap(
                file.name(), "holding the " + corners + " corners of its faces", corners * HEAP_BYTES_PER_CORNER);
        return new WorldFaces(records, source);
    }

    List<Face> all() {
        return faces;
    }

    /** Where a face of the file is in {@link #all()}, if it is. */
    OptionalInt indexOf(int record) {
        return records.contains(record) ? indexOfRecord.get(record - records.first()) : OptionalInt.empty();
    }
}
