package org.pvsbench.runtime;

import java.util.BitSet;
import java.util.function.Predicate;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Face;
import org.pvsbench.scene.Geometry;

/** Leads from cells to their faces, and knows the box of each. */
final class FaceIndex {
    private final Box[] cellBoxes;
    private final Box[] faceBoxes;
    private final int[][] facesOfCell;

    FaceIndex(Geometry geometry) {
        cellBoxes = geometry.cells().stream().map(Cell::bounds).toArray(Box[]::new);
        faceBoxes = geometry.faces().stream().map(FaceIndex::boxOf).toArray(Box[]::new);
        facesOfCell = geometry.cells().stream()
                .map(cell -> cell.faces().stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }

    int cellCount() {
        return cellBoxes.length;
    }

    /** The faces of those of the cells whose boxes pass the test. */
    BitSet facesOf(BitSet cells, Predicate<Box> cellTest) {
        BitSet faces = new BitSet(faceBoxes.length);
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            if (cellTest.test(cellBoxes[cell])) {
                for (int face : facesOfCell[cell]) {
                    faces.set(face);
                }
            }
        }
        return faces;
    }

    /** Those faces of the cells that may reach into the region. */
    BitSet facesNear(BitSet cells, Box region) {
        BitSet faces = facesOf(cells, region::intersects);
        for (int face = faces.nextSetBit(0); face >= 0; face = faces.nextSetBit(face + 1)) {
            faces.set(face, region.intersects(faceBoxes[face]));
        }
        return faces;
    }

    private static Box boxOf(Face face) {
        return face.polygons().stream().map(Winding::bounds).reduce(Box.EMPTY, Box::union);
    }
}
