package org.pvsbench.method.idbuffer;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.raster.Canvas;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Triangles;
import org.pvsbench.trace.TriangleTree;

/**
 * Rasterizes a mesh from front to back along its tree of boxes. A box is skipped if it is out of view, falls between
 * pixels or lies behind what is drawn so far. The order decides how much is saved, and only ties in the picture.
 */
public final class TrianglePainter implements TrianglePicture {
    private final Triangles triangles;
    private final boolean bothSides;
    private final TriangleTree tree;
    private final Canvas canvas;
    private final Vector3d eye = new Vector3d();
    private final Matrix3d toView = new Matrix3d();

    /** Turns half a box's size into half the size of the box around it in the view's coordinates. */
    private final Matrix3d toViewExtent = new Matrix3d();

    private final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final IntConsumer drawTriangle = this::draw;

    /** The boxes still to visit, with the nearest child of the last node on top. */
    private Waiting[] stack = new Waiting[0];

    private int depth;

    private static final class Waiting {
        final Vector3d min = new Vector3d();
        final Vector3d max = new Vector3d();
        int node;
    }

    public TrianglePainter(Mesh mesh, int resolution) {
        triangles = mesh.triangles();
        bothSides = mesh.backFaces().stopSight();
        tree = TriangleTree.of(triangles);
        canvas = new Canvas(resolution);
    }

    @Override
    public void take(Vector3dc from, Frustum view, Canvas.RunVisitor visitor) {
        eye.set(from);
        toView.set(view.right().div(view.halfWidth()), new Vector3d(view.up()).div(view.halfHeight()), view.forward())
                .transpose();
        toViewExtent.set(Arrays.stream(toView.get(new double[9])).map(Math::abs).toArray());
        canvas.clear();
        push(TriangleTree.ROOT, 0);
        while (depth > 0) {
            Waiting box = stack[--depth];
            if (canvas.mayShow(box.min, box.max)) {
                open(box.node);
            }
        }
        canvas.scan(visitor);
    }

    private void open(int node) {
        if (tree.isLeaf(node)) {
            tree.forEachTriangle(node, drawTriangle);
            return;
        }
        int firstSibling = depth;
        for (int index = tree.childCount(node) - 1; index >= 0; index--) {
            push(tree.child(node, index), firstSibling);
        }
    }

    private void push(int node, int firstSibling) {
        if (depth == stack.length) {
            stack = Arrays.copyOf(stack, depth + 1);
            stack[depth] = new Waiting();
        }
        Waiting box = stack[depth];
        Box bounds = tree.bounds(node);
        Vector3d half = corners[0]
                .set(bounds.maxX() - bounds.minX(), bounds.maxY() - bounds.minY(), bounds.maxZ() - bounds.minZ())
                .mul(0.5);
        toView.transform(box.max
                .set(bounds.minX(), bounds.minY(), bounds.minZ())
                .sub(eye)
                .add(half));
        box.max.sub(toViewExtent.transform(half), box.min);
        box.max.add(half);
        box.node = node;
        int place = depth++;
        for (; place > firstSibling && stack[place - 1].min.z < box.min.z; place--) {
            stack[place] = stack[place - 1];
        }
        stack[place] = box;
    }

    private void draw(int triangle) {
        for (int corner = 0; corner < 3; corner++) {
            toView.transform(triangles.corner(triangle, corner, corners[corner]).sub(eye));
        }
        canvas.drawTriangle(corners[0], corners[1], corners[2], bothSides, triangle);
    }
}
