package org.pvsbench.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.scene.Face;

/** What the game draws, and for each cell the positions of its faces in that list. */
record CellFaces(List<Face> faces, List<List<Integer>> ofCell) {
    /** Each surface that shows in some cell, once, listed by all the cells that it touches. */
    static CellFaces whole(List<Surface> surfaces, Partition partition) {
        List<Face> candidates = surfaces.stream()
                .flatMap(surface -> Stream.of(surface, surface.reversed()))
                .filter(Surface::showsInFront)
                .map(surface -> new Face(List.of(surface.winding())))
                .toList();
        List<List<Integer>> touching = partition.facesTouching(candidates);
        int[] used = touching.stream()
                .flatMap(List::stream)
                .mapToInt(face -> face)
                .distinct()
                .sorted()
                .toArray();
        return new CellFaces(
                Arrays.stream(used).mapToObj(candidates::get).toList(),
                touching.stream()
                        .map(listed -> listed.stream()
                                .map(face -> Arrays.binarySearch(used, face))
                                .toList())
                        .toList());
    }

    /** Each cell's share of each of its faces, as a face of its own. */
    CellFaces split(Partition partition) {
        List<Face> pieces = new ArrayList<>();
        List<List<Integer>> piecesOfCell = new ArrayList<>();
        for (int cell = 0; cell < ofCell.size(); cell++) {
            int first = pieces.size();
            for (int face : ofCell.get(cell)) {
                pieces.add(new Face(List.of(share(faces.get(face).polygons().get(0), partition.region(cell)))));
            }
            piecesOfCell.add(IntStream.range(first, pieces.size()).boxed().toList());
        }
        return new CellFaces(pieces, piecesOfCell);
    }

    /** How many faces {@link #split} makes. */
    int listings() {
        return ofCell.stream().mapToInt(List::size).sum();
    }

    /** The polygon touches the cell, so a plane that would leave nothing of it is one that it grazes. */
    private static Winding share(Winding polygon, ConvexRegion cell) {
        Winding share = polygon;
        for (Plane side : cell.halfSpaces()) {
            share = Objects.requireNonNullElse(share.clip(side, Tolerances.ON_PLANE), share);
        }
        return share;
    }
}
