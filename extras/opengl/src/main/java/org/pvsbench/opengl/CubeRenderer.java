package org.pvsbench.opengl;

import java.nio.IntBuffer;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL45C;
import org.pvsbench.method.idbuffer.CellBoundary;
import org.pvsbench.raster.View;
import org.pvsbench.sampling.Credit;

/**
 * Draws the six views of a point one above the other, and gathers on the device which cells show. The pictures stay
 * there. What comes back is a <i>row</i>: for each cell up to four of its pixels, numbered across all six views.
 */
final class CubeRenderer {
    static final int PIXELS_PER_CELL = 4;

    /** All bits set: no pixel in a row. */
    static final int NOTHING = -1;

    private static final int VIEWS = 6;

    // These two are fixed in the shaders.
    private static final int RESOLUTION = 8;
    private static final int SCAN_TILE = 8;

    private final int resolution;
    private final Credit credit;
    private final Vector3dc origin;
    private final DevicePolygons walls;
    private final DevicePolygons windows;
    private final int wallProgram;
    private final int windowProgram;
    private final int scanProgram;
    private final int rowBuffer = GL45C.glCreateBuffers();

    CubeRenderer(List<CellBoundary> cells, Vector3dc origin, int resolution, Credit credit) {
        this.resolution = resolution;
        this.credit = credit;
        this.origin = origin;
        walls = new DevicePolygons(
                cells.stream().flatMap(cell -> cell.walls().stream()).toList(), origin);
        windows = new DevicePolygons(
                cells.stream().flatMap(cell -> cell.windows().stream()).toList(), origin);

        int vertexShader = Shaders.compile(GL45C.GL_VERTEX_SHADER, "surface.vert");
        wallProgram = Shaders.link(vertexShader, Shaders.compile(GL45C.GL_FRAGMENT_SHADER, "wall.frag"));
        windowProgram =
                Shaders.link(vertexShader, Shaders.compile(GL45C.GL_FRAGMENT_SHADER, "row.glsl", "window.frag"));
        scanProgram = Shaders.link(Shaders.compile(GL45C.GL_COMPUTE_SHADER, "row.glsl", "scan.comp"));
        GL45C.glProgramUniform1ui(windowProgram, RESOLUTION, resolution);
        GL45C.glProgramUniform1ui(scanProgram, RESOLUTION, resolution);

        GL45C.glNamedBufferData(rowBuffer, (long) cells.size() * PIXELS_PER_CELL * Integer.BYTES, GL45C.GL_STREAM_READ);
        GL45C.glBindBufferBase(GL45C.GL_SHADER_STORAGE_BUFFER, 0, rowBuffer);
        int ids = IdTarget.bind(resolution, VIEWS * resolution);
        GL45C.glBindImageTexture(0, ids, 0, false, 0, GL45C.GL_READ_ONLY, GL45C.GL_R32UI);
        GL45C.glEnable(GL45C.GL_CULL_FACE);
    }

    /** Fills and returns {@code row}. */
    IntBuffer render(List<View> cube, IntBuffer row) {
        int[] nothing = {NOTHING, NOTHING, NOTHING, NOTHING};
        GL45C.glClearNamedBufferData(rowBuffer, GL45C.GL_R32UI, GL45C.GL_RED_INTEGER, GL45C.GL_UNSIGNED_INT, nothing);
        allowWriting(true);
        IdTarget.clear();
        draw(walls, wallProgram, cube);
        if (credit == Credit.CROSSED) {
            allowWriting(false);
            draw(windows, windowProgram, cube);
        }
        GL45C.glUseProgram(scanProgram);
        GL45C.glDispatchCompute(tilesAcross(resolution), tilesAcross(VIEWS * resolution), 1);
        GL45C.glMemoryBarrier(GL45C.GL_BUFFER_UPDATE_BARRIER_BIT | GL45C.GL_FRAMEBUFFER_BARRIER_BIT);
        GL45C.glGetNamedBufferSubData(rowBuffer, 0, row);
        return row;
    }

    /** The way from the eye through a pixel of a row. */
    Vector3d direction(List<View> cube, int pixel, Vector3d dest) {
        int y = pixel / resolution;
        return cube.get(y / resolution).direction(pixel % resolution, y % resolution, resolution, dest);
    }

    private void draw(DevicePolygons polygons, int program, List<View> cube) {
        GL45C.glUseProgram(program);
        for (int i = 0; i < VIEWS; i++) {
            View view = cube.get(i);
            GL45C.glViewport(0, i * resolution, resolution, resolution);
            polygons.draw(
                    view.eye().sub(origin, new Vector3d()), new Matrix3d(view.right(), view.up(), view.forward()));
        }
    }

    private static void allowWriting(boolean allowed) {
        GL45C.glDepthMask(allowed);
        GL45C.glColorMask(allowed, allowed, allowed, allowed);
    }

    private static int tilesAcross(int pixels) {
        return (pixels + SCAN_TILE - 1) / SCAN_TILE;
    }
}
