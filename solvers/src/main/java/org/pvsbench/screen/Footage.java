package org.pvsbench.screen;

import java.util.BitSet;
import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.runtime.RuntimeLevel;
import org.pvsbench.scene.Scene;

/**
 * A level as some cameras see it. Each is rendered once, with no PVS, and kept as pixel counts by face; any number of
 * matrices can then be scored without drawing again. Immutable. With no frames, the means are not numbers.
 */
public final class Footage {
    /** Pixels along each side of a picture. */
    public static final int RESOLUTION = 256;

    private static final double PIXELS = RESOLUTION * RESOLUTION;

    private final RuntimeLevel level;
    private final List<Frame> frames;
    private final int faceCount;
    private final int camerasLeftOut;

    private Footage(RuntimeLevel level, List<Frame> frames, int faceCount, int camerasLeftOut) {
        this.level = level;
        this.frames = frames;
        this.faceCount = faceCount;
        this.camerasLeftOut = camerasLeftOut;
    }

    /** Leaves out cameras that are not in open space, as may happen to those stored for an earlier build. */
    public static Footage render(Scene scene, List<Camera> cameras, Context context) {
        OpenSpace space = new OpenSpace(scene.requireGeometry());
        List<Camera> usable =
                cameras.stream().filter(camera -> space.holds(camera.eye())).toList();
        Renderer.Subject subject = new Renderer.Subject(scene);
        Frame[] frames = new Frame[usable.size()];
        context.beginStage("rendering cameras", frames.length);
        context.forEach(frames.length, context.workers(() -> new Renderer(subject, RESOLUTION)), (renderer, index) -> {
            Camera camera = usable.get(index);
            frames[index] = renderer.render(camera, space.cellAt(camera.eye()));
        });
        return new Footage(
                RuntimeLevel.of(scene.requireGeometry()),
                List.of(frames),
                subject.faceCount(),
                cameras.size() - frames.length);
    }

    public int frameCount() {
        return frames.size();
    }

    public int camerasLeftOut() {
        return camerasLeftOut;
    }

    /** The share of all pixels that show a face through a crack or an undrawn wall. No PVS is charged with them. */
    public double unconfirmedShare() {
        return frames.stream().mapToLong(Frame::unconfirmedPixels).sum() / (PIXELS * frames.size());
    }

    public PixelError pixelError(VisibilityMatrix matrix) {
        RuntimeLevel culled = level.withPvs(matrix);
        long[] wrong = frames.stream()
                .mapToLong(frame -> frame.nearest().outside(culled.visibleFaces(frame.cell())::get))
                .toArray();
        return PixelError.of(wrong, RESOLUTION, index -> frames.get(index).camera());
    }

    public DrawCost drawCostWithoutCulling() {
        long covered =
                frames.stream().mapToLong(frame -> frame.covered().total()).sum();
        return new DrawCost(faceCount, covered / (PIXELS * frames.size()), 0);
    }

    public DrawCost drawCostWithFrustum() {
        return drawCostOf(level);
    }

    /** With the frustum and this PVS. */
    public DrawCost drawCost(VisibilityMatrix matrix) {
        return drawCostOf(level.withPvs(matrix));
    }

    private DrawCost drawCostOf(RuntimeLevel culled) {
        long faces = 0;
        long covered = 0;
        int framesWithMissing = 0;
        for (Frame frame : frames) {
            BitSet drawn =
                    culled.facesToDraw(frame.camera().eye(), frame.camera().viewProjection());
            faces += drawn.cardinality();
            covered += frame.covered().within(drawn::get);
            framesWithMissing += frame.nearest().outside(drawn::get) > 0 ? 1 : 0;
        }
        return new DrawCost((double) faces / frames.size(), covered / (PIXELS * frames.size()), framesWithMissing);
    }
}
