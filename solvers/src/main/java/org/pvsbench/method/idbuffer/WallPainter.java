package org.pvsbench.method.idbuffer;

import java.util.List;
import org.pvsbench.method.idbuffer.CellBoundary.Surface;
import org.pvsbench.raster.Canvas;
import org.pvsbench.raster.View;

/**
 * Draws the walls in a view from front to back, leaving out cells that cannot show.
 *
 * <p>A cell is seen only through its windows. So it is drawn only once a window into it, from a cell already drawn,
 * lies in the view and is not hidden by the depth buffer so far. The order decides how much is saved, not the picture.
 */
final class WallPainter {
    private static final Canvas.PixelTest ANY_PIXEL = (x, y) -> true;

    private final List<CellBoundary> cells;
    private final Canvas canvas;
    private final boolean[] isDrawn;
    private final int[] drawn;
    private int drawnCount;

    WallPainter(List<CellBoundary> cells, Canvas canvas) {
        this.cells = cells;
        this.canvas = canvas;
        isDrawn = new boolean[cells.size()];
        drawn = new int[cells.size()];
    }

    void paint(View view, int eyeCell) {
        while (drawnCount > 0) {
            isDrawn[drawn[--drawnCount]] = false;
        }
        canvas.begin(view);
        draw(eyeCell);
        for (int next = 0; next < drawnCount; next++) {
            List<Surface> windows = cells.get(drawn[next]).windows();
            for (int i = 0; i < windows.size(); i++) {
                Surface window = windows.get(i);
                if (!isDrawn[window.cell()] && canvas.anyUnhidden(window.polygon(), window.plane(), ANY_PIXEL)) {
                    draw(window.cell());
                }
            }
        }
    }

    int drawnCount() {
        return drawnCount;
    }

    /** The cells of the last picture, in the order drawn. */
    int drawn(int index) {
        return drawn[index];
    }

    private void draw(int cell) {
        isDrawn[cell] = true;
        drawn[drawnCount++] = cell;
        List<Surface> walls = cells.get(cell).walls();
        for (int i = 0; i < walls.size(); i++) {
            canvas.draw(walls.get(i).polygon(), walls.get(i).plane(), cell);
        }
    }
}
