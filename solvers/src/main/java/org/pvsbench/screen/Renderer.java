package org.pvsbench.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.raster.Canvas;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/**
 * Draws every face of a level from one camera at a time. Each thread needs its own.
 *
 * <p>Faces do not seal a level: they meet in cracks, and some walls have no face. What shows through these is no fault
 * of a PVS. So a face counts as seen only once the ray through one of its pixels, walked through the portals, has
 * entered a cell that lists it.
 */
final class Renderer {
    private final Subject subject;
    private final Canvas canvas;
    private final PortalWalk walk;
    private final Vector3d direction = new Vector3d();
    private final BitSet confirmed = new BitSet();
    private final int[] coveredByFace;
    private final int[] nearestByFace;

    private record Polygon(Winding winding, Plane plane, int face) {}

    /** The level as all renderers share it. A face that no cell lists is never drawn by the game, nor here. */
    static final class Subject {
        private final Geometry geometry;
        private final FlatPortals portals;
        private final int[][] sortedFacesOfCell;
        private final int faceCount;
        private final List<Polygon> polygons = new ArrayList<>();

        Subject(Scene scene) {
            geometry = scene.requireGeometry();
            portals = new FlatPortals(scene.graph());
            sortedFacesOfCell = geometry.cells().stream()
                    .map(cell -> cell.faces().stream()
                            .mapToInt(Integer::intValue)
                            .sorted()
                            .toArray())
                    .toArray(int[][]::new);
            int[] listedFaces = Arrays.stream(sortedFacesOfCell)
                    .flatMapToInt(IntStream::of)
                    .sorted()
                    .distinct()
                    .toArray();
            faceCount = listedFaces.length;
            for (int face : listedFaces) {
                for (Winding winding : geometry.faces().get(face).polygons()) {
                    if (winding.area() > 0) {
                        polygons.add(new Polygon(winding, winding.plane(), face));
                    }
                }
            }
        }

        int faceCount() {
            return faceCount;
        }
    }

    Renderer(Subject subject, int resolution) {
        this.subject = subject;
        canvas = new Canvas(resolution);
        walk = new PortalWalk(subject.portals);
        coveredByFace = new int[subject.geometry.faces().size()];
        nearestByFace = new int[coveredByFace.length];
    }

    Frame render(Camera camera, int cell) {
        drawFaces(camera);
        scanPixels(camera, cell);
        int unconfirmedPixels = 0;
        for (int face = confirmed.nextClearBit(0);
                face < nearestByFace.length;
                face = confirmed.nextClearBit(face + 1)) {
            unconfirmedPixels += nearestByFace[face];
            nearestByFace[face] = 0;
        }
        return new Frame(camera, cell, new Tally(coveredByFace), new Tally(nearestByFace), unconfirmedPixels);
    }

    /** The picture of the last frame, with each face's index as its ID. */
    Canvas canvas() {
        return canvas;
    }

    /** Whether the last frame counted the face as seen. */
    boolean confirmed(int face) {
        return confirmed.get(face);
    }

    private void drawFaces(Camera camera) {
        canvas.begin(camera.view());
        Arrays.fill(coveredByFace, 0);
        for (Polygon polygon : subject.polygons) {
            coveredByFace[polygon.face()] += canvas.draw(polygon.winding(), polygon.plane(), polygon.face());
        }
    }

    private void scanPixels(Camera camera, int cell) {
        Arrays.fill(nearestByFace, 0);
        confirmed.clear();
        canvas.scan((face, fromX, toX, y) -> {
            nearestByFace[face] += toX - fromX;
            for (int x = fromX; x < toX && !confirmed.get(face); x++) {
                canvas.direction(x, y, direction);
                confirmed.set(face, rayReaches(face, camera, cell));
            }
        });
    }

    private boolean rayReaches(int face, Camera camera, int cell) {
        int passed = walk.ray(cell, camera.x(), camera.y(), camera.z(), direction.x, direction.y, direction.z);
        for (int step = passed; step >= 0; step--) {
            if (Arrays.binarySearch(subject.sortedFacesOfCell[walk.cell(step)], face) >= 0) {
                return true;
            }
        }
        return false;
    }
}
