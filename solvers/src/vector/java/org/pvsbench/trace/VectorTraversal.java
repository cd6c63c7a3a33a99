package org.pvsbench.trace;

import static org.pvsbench.trace.TriangleTree.LEAF_MAGNITUDES;
import static org.pvsbench.trace.TriangleTree.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Tests four lanes at once, with the arithmetic of {@link ScalarTraversal}. The results pass through an array, since
 * asking a mask for its lanes allocates on JDK 17. No helper takes or returns a vector: one that the compiler chose not
 * to inline would allocate too.
 */
final class VectorTraversal extends Traversal {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_128;
    private static final IntVector LANE_NUMBERS = IntVector.zero(INTS).addIndex(1);
    private static final FloatVector NOTHING = IntVector.zero(INTS).reinterpretAsFloats();
    private static final FloatVector LANE_FLAGS = IntVector.broadcast(INTS, 1)
            .lanewise(VectorOperators.LSHL, LANE_NUMBERS)
            .reinterpretAsFloats();

    VectorTraversal(TriangleTree tree) {
        super(tree);
    }

    @Override
    int nextLeaf() {
        int link = pop();
        while (link > END) {
            siftNode(link);
            link = descend(link);
        }
        return link;
    }

    private void siftNode(int node) {
        FloatVector nearX = IntVector.fromArray(INTS, nodes, node + x.nearRow).reinterpretAsFloats();
        FloatVector nearY = IntVector.fromArray(INTS, nodes, node + y.nearRow).reinterpretAsFloats();
        FloatVector nearZ = IntVector.fromArray(INTS, nodes, node + z.nearRow).reinterpretAsFloats();
        FloatVector farX = IntVector.fromArray(INTS, nodes, node + x.farRow).reinterpretAsFloats();
        FloatVector farY = IntVector.fromArray(INTS, nodes, node + y.farRow).reinterpretAsFloats();
        FloatVector farZ = IntVector.fromArray(INTS, nodes, node + z.farRow).reinterpretAsFloats();
        IntVector entersX = nearX.sub(x.nearOrigin).mul(x.nearInverse).reinterpretAsInts();
        IntVector entersY = nearY.sub(y.nearOrigin).mul(y.nearInverse).reinterpretAsInts();
        IntVector entersZ = nearZ.sub(z.nearOrigin).mul(z.nearInverse).reinterpretAsInts();
        IntVector quitsX = farX.sub(x.farOrigin).mul(x.farInverse).reinterpretAsInts();
        IntVector quitsY = farY.sub(y.farOrigin).mul(y.farInverse).reinterpretAsInts();
        IntVector quitsZ = farZ.sub(z.farOrigin).mul(z.farInverse).reinterpretAsInts();
        IntVector near = entersX.max(entersY).max(entersZ.max(0));
        IntVector far = quitsX.min(quitsY).min(quitsZ.min(reach));
        near.and(~LANE_BITS).or(LANE_NUMBERS).blend(MISSED, far.lt(near)).intoArray(lanes, 0);
    }

    @Override
    void siftLeaf(int leaf) {
        int xs = leaf + across.leafRow;
        int ys = leaf + upward.leafRow;
        int zs = leaf + along.leafRow;
        FloatVector az =
                IntVector.fromArray(INTS, leaves, zs).reinterpretAsFloats().sub(along.origin);
        FloatVector bz = IntVector.fromArray(INTS, leaves, zs + WIDTH)
                .reinterpretAsFloats()
                .sub(along.origin);
        FloatVector cz = IntVector.fromArray(INTS, leaves, zs + 2 * WIDTH)
                .reinterpretAsFloats()
                .sub(along.origin);
        FloatVector ax = IntVector.fromArray(INTS, leaves, xs).reinterpretAsFloats();
        FloatVector bx = IntVector.fromArray(INTS, leaves, xs + WIDTH).reinterpretAsFloats();
        FloatVector cx = IntVector.fromArray(INTS, leaves, xs + 2 * WIDTH).reinterpretAsFloats();
        FloatVector ay = IntVector.fromArray(INTS, leaves, ys).reinterpretAsFloats();
        FloatVector by = IntVector.fromArray(INTS, leaves, ys + WIDTH).reinterpretAsFloats();
        FloatVector cy = IntVector.fromArray(INTS, leaves, ys + 2 * WIDTH).reinterpretAsFloats();
        ax = ax.sub(across.origin).sub(az.mul(across.shear));
        bx = bx.sub(across.origin).sub(bz.mul(across.shear));
        cx = cx.sub(across.origin).sub(cz.mul(across.shear));
        ay = ay.sub(upward.origin).sub(az.mul(upward.shear));
        by = by.sub(upward.origin).sub(bz.mul(upward.shear));
        cy = cy.sub(upward.origin).sub(cz.mul(upward.shear));
        FloatVector ab = ax.mul(by).sub(ay.mul(bx));
        FloatVector bc = bx.mul(cy).sub(by.mul(cx));
        FloatVector ca = cx.mul(ay).sub(cy.mul(ax));
        FloatVector greatest =
                ax.abs().max(ay.abs()).max(bx.abs().max(by.abs())).max(cx.abs().max(cy.abs()));
        FloatVector error =
                IntVector.fromArray(INTS, leaves, leaf + LEAF_MAGNITUDES).reinterpretAsFloats();
        error = error.add(originMagnitude).mul(ROUNDING);
        FloatVector margin = greatest.add(error).mul(error).mul(6);
        FloatVector outside = ab.max(bc).max(ca).min(ab.min(bc).min(ca).neg());
        NOTHING.blend(LANE_FLAGS, outside.compare(VectorOperators.LE, margin))
                .reinterpretAsInts()
                .intoArray(lanes, 0);
    }
}
