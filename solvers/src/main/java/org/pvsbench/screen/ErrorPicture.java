package org.pvsbench.screen;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Winding;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.raster.Canvas;
import org.pvsbench.runtime.RuntimeLevel;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/** A camera's view in shades of grey, with what a PVS would fail to draw in red. */
public final class ErrorPicture {
    /** An odd multiple, so that every pixel that was scored has a pixel here with the same centre. */
    private static final int SIZE = 3 * Footage.RESOLUTION;

    private static final Vector3dc GREY = new Vector3d(236, 238, 240);
    private static final Vector3dc RED = new Vector3d(255, 32, 24);
    private static final Vector3dc LIGHT = new Vector3d(0.35, 0.6, 0.72).normalize();
    static final int BACKGROUND = 0x101418;
    private static final double OUTLINE_BRIGHTNESS = 0.8;

    private final Geometry geometry;
    private final Renderer renderer;
    private final Canvas canvas;
    private final BitSet drawn;
    private final double[] facingOfFace;

    private ErrorPicture(Geometry geometry, Renderer renderer, BitSet drawn) {
        this.geometry = geometry;
        this.renderer = renderer;
        this.drawn = drawn;
        canvas = renderer.canvas();
        facingOfFace = new double[geometry.faces().size()];
        Arrays.fill(facingOfFace, Double.NaN);
    }

    public static BufferedImage draw(Scene scene, Camera camera, VisibilityMatrix matrix) {
        RuntimeLevel level = RuntimeLevel.of(scene.requireGeometry()).withPvs(matrix);
        int cell = level.cellAt(camera.eye());
        if (cell < 0) {
            throw new IllegalArgumentException(camera + " stands in no cell of " + scene.name());
        }
        Renderer renderer = new Renderer(new Renderer.Subject(scene), SIZE);
        renderer.render(camera, cell);
        return new ErrorPicture(scene.requireGeometry(), renderer, level.visibleFaces(cell)).paint();
    }

    private BufferedImage paint() {
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                image.setRGB(x, SIZE - 1 - y, colourAt(x, y));
            }
        }
        return image;
    }

    private int colourAt(int x, int y) {
        int face = canvas.idAt(x, y);
        if (face == Canvas.NOTHING || !renderer.confirmed(face)) {
            return BACKGROUND;
        }
        boolean outline = canvas.idAt(Math.max(0, x - 1), y) != face || canvas.idAt(x, Math.max(0, y - 1)) != face;
        return colour(facingOf(face), outline, drawn.get(face));
    }

    /** Takes the cosine between a surface's normal and the light. */
    static int colour(double facing, boolean isOutline, boolean isDrawn) {
        double brightness = (0.7 + 0.3 * facing) * (isOutline ? OUTLINE_BRIGHTNESS : 1);
        // A missing face is often a few pixels, which deep shade would hide.
        Vector3d colour =
                isDrawn ? GREY.mul(brightness, new Vector3d()) : RED.mul(0.5 + brightness / 2, new Vector3d());
        return (int) colour.x << 16 | (int) colour.y << 8 | (int) colour.z;
    }

    private double facingOf(int face) {
        if (Double.isNaN(facingOfFace[face])) {
            Vector3d normal = new Vector3d();
            for (Winding polygon : geometry.faces().get(face).polygons()) {
                normal.add(polygon.areaVector());
            }
            facingOfFace[face] = normal.length() > 0 ? normal.normalize().dot(LIGHT) : 0;
        }
        return facingOfFace[face];
    }
}
