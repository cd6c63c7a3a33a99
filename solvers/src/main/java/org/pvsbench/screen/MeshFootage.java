package org.pvsbench.screen;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Triangles;
import org.pvsbench.trace.Tracer;

/**
 * A mesh as cameras in its view cells see it. Each is rendered once, and kept as pixel counts by triangle; any number
 * of matrices can then be scored without drawing again. Immutable.
 */
public final class MeshFootage {
    /** Enough for a 99th percentile that is not simply the worst. */
    public static final int CAMERA_COUNT = 256;

    /** Pixels along each side of a picture. A share of the pixels is estimated without bias at any size. */
    public static final int RESOLUTION = 128;

    /** An odd multiple, so that every pixel that was scored has a pixel here with the same centre. */
    private static final int PICTURE_SIZE = 5 * RESOLUTION;

    private final Mesh mesh;
    private final List<CellCamera> cameras;
    private final List<Tally> frames;

    private MeshFootage(Mesh mesh, List<CellCamera> cameras, List<Tally> frames) {
        this.mesh = mesh;
        this.cameras = cameras;
        this.frames = frames;
    }

    /** The cameras depend on the mesh and the context's seed alone. */
    public static MeshFootage render(Mesh mesh, int cameraCount, Context context) {
        List<CellCamera> cameras = CellCamera.scattered(mesh, context.seed(), cameraCount);
        Tally[] frames = new Tally[cameraCount];
        context.beginStage("rendering cameras", cameraCount);
        context.forEach(cameraCount, context.workers(() -> new MeshRenderer(mesh)), (renderer, index) -> {
            frames[index] = Tally.ofPixels(renderer.render(cameras.get(index), RESOLUTION));
        });
        return new MeshFootage(mesh, cameras, List.of(frames));
    }

    public PixelError pixelError(VisibilityMatrix matrix) {
        return PixelError.of(
                wrongPixels(matrix), RESOLUTION, index -> cameras.get(index).asCamera());
    }

    private long[] wrongPixels(VisibilityMatrix matrix) {
        long[] wrong = new long[frames.size()];
        Arrays.setAll(
                wrong,
                index -> frames.get(index)
                        .outside(matrix.targetsOf(cameras.get(index).viewer())::contains));
        return wrong;
    }

    /** The view of the first camera with the most wrong pixels, with the triangles that the matrix lacks in red. */
    public BufferedImage worstView(VisibilityMatrix matrix) {
        CellCamera camera = cameras.get(PixelError.worstOf(wrongPixels(matrix)));
        int[] pixels = new MeshRenderer(mesh).render(camera, PICTURE_SIZE);
        Row drawn = matrix.targetsOf(camera.viewer());
        Triangles triangles = mesh.triangles();
        Vector3d light = new Vector3d(camera.frustum().up())
                .fma(0.5, camera.frustum().right())
                .fma(-0.7, camera.frustum().forward())
                .normalize();
        BufferedImage image = new BufferedImage(PICTURE_SIZE, PICTURE_SIZE, BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            int triangle = pixels[pixel];
            int colour = triangle == Tracer.NOTHING
                    ? ErrorPicture.BACKGROUND
                    : ErrorPicture.colour(
                            facing(triangles, triangle, camera, light),
                            isOutline(pixels, pixel),
                            drawn.contains(triangle));
            image.setRGB(pixel % PICTURE_SIZE, PICTURE_SIZE - 1 - pixel / PICTURE_SIZE, colour);
        }
        return image;
    }

    /** The cosine between the light and the side of the triangle that the camera sees. */
    private static double facing(Triangles triangles, int triangle, CellCamera camera, Vector3d light) {
        Vector3d normal = triangles.areaVector(triangle).normalize();
        Vector3d toEye = new Vector3d(camera.eye()).sub(triangles.corner(triangle, 0, new Vector3d()));
        return Math.signum(normal.dot(toEye)) * normal.dot(light);
    }

    /** Of an object, since the outlines of triangles would fill the picture. */
    private boolean isOutline(int[] pixels, int pixel) {
        int left = pixel % PICTURE_SIZE == 0 ? pixel : pixel - 1;
        int below = pixel < PICTURE_SIZE ? pixel : pixel - PICTURE_SIZE;
        return objectIn(pixels[left]) != objectIn(pixels[pixel]) || objectIn(pixels[below]) != objectIn(pixels[pixel]);
    }

    private int objectIn(int pixel) {
        return pixel == Tracer.NOTHING ? -1 : mesh.triangles().objectOf(pixel);
    }
}
