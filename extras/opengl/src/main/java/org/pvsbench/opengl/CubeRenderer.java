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

    /** All bits set: no cell in a picture, no pixel in a row. */
    static final int NOTHING = -1;

    private static final int VIEWS = 6;

    // These four are fixed in the shaders.
    private static final int EYE = 0;
    private static final int AXES = 1;
    private static final int RESOLUTION = 8;
    private static final int SCAN_TILE = 8;

    private final int resolution;
    private final Credit credit;
    private final Vector3dc origin;
    private final Mesh walls;
    private final Mesh windows;
    private final int wallProgram;
    private final int windowProgram;
    private final int scanProgram;
    private final int rowBuffer = GL45C.glCreateBuffers();

    CubeRenderer(List<CellBoundary> cells, Vector3dc origin, int resolution, Credit credit) {
        this.resolution = resolution;
        this.credit = credit;
        this.origin = origin;
        walls = new Mesh(cells.stream().flatMap(cell -> cell.walls().stream()).toList(), origin);
        windows =
                new Mesh(cells.stream().flatMap(cell -> cell.windows().stream()).toList(), origin);

        int vertexShader = Shaders.compile(GL45C.GL_VERTEX_SHADER, "surface.vert");
        wallProgram = Shaders.link(vertexShader, Shaders.compile(GL45C.GL_FRAGMENT_SHADER, "wall.frag"));
        windowProgram =
                Shaders.link(vertexShader, Shaders.compile(GL45C.GL_FRAGMENT_SHADER, "row.glsl", "window.frag"));
        scanProgram = Shaders.link(Shaders.compile(GL45C.GL_COMPUTE_SHADER, "row.glsl", "scan.comp"));
        GL45C.glProgramUniform1ui(windowProgram, RESOLUTION, resolution);
        GL45C.glProgramUniform1ui(scanProgram, RESOLUTION, resolution);

        GL45C.glNamedBufferData(rowBuffer, (long) cells.size() * PIXELS_PER_CELL * Integer.BYTES, GL45C.GL_STREAM_READ);
        GL45C.glBindBufferBase(GL45C.GL_SHADER_STORAGE_BUFFER, 0, rowBuffer);
        prepareTarget();
    }

    private void prepareTarget() {
        GL45C.glBindFramebuffer(GL45C.GL_FRAMEBUFFER, GL45C.glGenFramebuffers());
        int ids = attach(GL45C.GL_COLOR_ATTACHMENT0, GL45C.GL_R32UI);
        attach(GL45C.GL_DEPTH_ATTACHMENT, GL45C.GL_DEPTH_COMPONENT32F);
        GL45C.glBindImageTexture(0, ids, 0, false, 0, GL45C.GL_READ_ONLY, GL45C.GL_R32UI);
        // Depth falls from 1 to 0 with distance, which keeps a float's precision at every range.
        GL45C.glClipControl(GL45C.GL_LOWER_LEFT, GL45C.GL_ZERO_TO_ONE);
        GL45C.glDepthFunc(GL45C.GL_GEQUAL);
        GL45C.glEnable(GL45C.GL_DEPTH_TEST);
        GL45C.glEnable(GL45C.GL_CULL_FACE);
    }

    private int attach(int attachment, int format) {
        int texture = GL45C.glCreateTextures(GL45C.GL_TEXTURE_2D);
        GL45C.glTextureStorage2D(texture, 1, format, resolution, VIEWS * resolution);
        GL45C.glFramebufferTexture(GL45C.GL_FRAMEBUFFER, attachment, texture, 0);
        return texture;
    }

    /** Fills and returns {@code row}. */
    IntBuffer render(List<View> cube, IntBuffer row) {
        int[] nothing = {NOTHING, NOTHING, NOTHING, NOTHING};
        GL45C.glClearNamedBufferData(rowBuffer, GL45C.GL_R32UI, GL45C.GL_RED_INTEGER, GL45C.GL_UNSIGNED_INT, nothing);
        allowWriting(true);
        GL45C.glClearBufferuiv(GL45C.GL_COLOR, 0, nothing);
        GL45C.glClearBufferfv(GL45C.GL_DEPTH, 0, new float[] {0});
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

    private void draw(Mesh mesh, int program, List<View> cube) {
        GL45C.glUseProgram(program);
        for (int i = 0; i < VIEWS; i++) {
            View view = cube.get(i);
            Vector3d eye = view.eye().sub(origin, new Vector3d());
            GL45C.glViewport(0, i * resolution, resolution, resolution);
            GL45C.glUniform3f(EYE, (float) eye.x, (float) eye.y, (float) eye.z);
            GL45C.glUniformMatrix3fv(
                    AXES, false, new Matrix3d(view.right(), view.up(), view.forward()).get(new float[9]));
            mesh.draw();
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
