package org.pvsbench.method.idbuffer;

import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.method.idbuffer.CellBoundary.Surface;
import org.pvsbench.raster.Canvas;
import org.pvsbench.raster.View;
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.PointSampling;
import org.pvsbench.sampling.Sightings;

/**
 * Takes the six pictures from a point and reads them. Walls meet in T-junctions, where a crack may show a hidden cell,
 * so a cell counts only when the ray through one of its pixels reaches it.
 */
final class CubeCamera implements PointSampling.Eye {
    private final List<CellBoundary> cells;
    private final Credit credit;
    private final Sightings sightings;
    private final Canvas canvas;
    private final WallPainter painter;
    private final Vector3d eye = new Vector3d();
    private final Vector3d direction = new Vector3d();
    private final Canvas.RunVisitor wallReader = this::readWall;
    private final Canvas.PixelTest confirmer = this::confirms;
    private int candidate;

    CubeCamera(List<CellBoundary> cells, int resolution, Credit credit, Sightings sightings) {
        this.cells = cells;
        this.credit = credit;
        this.sightings = sightings;
        canvas = new Canvas(resolution);
        painter = new WallPainter(cells, canvas);
    }

    @Override
    public void lookAround(Vector3dc point, SplittableRandom random) {
        eye.set(point);
        for (View view : View.cube(point)) {
            painter.paint(view, sightings.viewer());
            if (drewUnseenCell()) {
                canvas.scan(wallReader);
                if (credit == Credit.CROSSED) {
                    readWindows();
                }
            }
        }
    }

    private boolean drewUnseenCell() {
        for (int i = 0; i < painter.drawnCount(); i++) {
            if (!sightings.isSeen(painter.drawn(i))) {
                return true;
            }
        }
        return false;
    }

    private void readWall(int cell, int fromX, int toX, int y) {
        candidate = cell;
        for (int x = fromX; x < toX && !sightings.isSeen(cell); x++) {
            confirms(x, y);
        }
    }

    /** A cell is crossed where a window into it lies before the finished depth. */
    private void readWindows() {
        for (int i = 0; i < painter.drawnCount(); i++) {
            List<Surface> windows = cells.get(painter.drawn(i)).windows();
            for (int j = 0; j < windows.size(); j++) {
                Surface window = windows.get(j);
                candidate = window.cell();
                if (!sightings.isSeen(candidate)) {
                    canvas.anyUnhidden(window.polygon(), window.plane(), confirmer);
                }
            }
        }
    }

    private boolean confirms(int x, int y) {
        canvas.direction(x, y, direction);
        sightings.walk().ray(sightings.viewer(), eye.x, eye.y, eye.z, direction.x, direction.y, direction.z);
        return sightings.confirm(candidate, credit);
    }
}
