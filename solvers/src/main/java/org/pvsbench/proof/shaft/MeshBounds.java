package org.pvsbench.proof.shaft;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.HiddenClaim;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;

/** What is known so far of each pair of a view cell and a triangle. Threads may read it while none changes it. */
public final class MeshBounds {
    private final Mesh mesh;
    private final List<BitSet> undecided;
    private final List<MeshWitness> witnesses = new ArrayList<>();
    private long undecidedPairs;

    /** Every pair is undecided. */
    public MeshBounds(Mesh mesh) {
        this.mesh = mesh;
        int count = mesh.triangles().count();
        undecidedPairs = (long) mesh.cells().size() * count;
        SizeLimits.checkHeap(
                String.format(
                        Locale.ROOT,
                        "a mesh of %,d triangles and %,d view cells",
                        count,
                        mesh.cells().size()),
                "proving triangles hidden",
                undecidedPairs / Byte.SIZE);
        undecided = mesh.cells().stream().map(cell -> new BitSet(count)).toList();
        undecided.forEach(row -> row.set(0, count));
    }

    /** Only these pairs are undecided, and the others are left out of both bounds. */
    public MeshBounds(Mesh mesh, VisibilityMatrix pairs) {
        this.mesh = mesh;
        undecided = IntStream.range(0, pairs.viewerCount()).mapToObj(pairs::row).toList();
        undecidedPairs = pairs.pairCount();
    }

    /** The pairs that the witnesses are for. */
    public static VisibilityMatrix pairsOf(Mesh mesh, List<MeshWitness> witnesses) {
        MatrixBuilder pairs =
                new MatrixBuilder(mesh.cells().size(), mesh.triangles().count());
        witnesses.forEach(witness -> pairs.add(witness.viewer(), witness.triangle()));
        return pairs.build();
    }

    /** Keeps the witness, if its pair is undecided. */
    public void see(MeshWitness witness) {
        if (decide(witness.viewer(), witness.triangle())) {
            witnesses.add(witness);
        }
    }

    void hide(HiddenClaim claim) {
        claim.triangles().forEach(triangle -> decide(claim.viewer(), triangle));
    }

    private boolean decide(int viewer, int triangle) {
        boolean isNew = isUndecided(viewer, triangle);
        undecided.get(viewer).clear(triangle);
        undecidedPairs -= isNew ? 1 : 0;
        return isNew;
    }

    boolean isUndecided(int viewer, int triangle) {
        return undecided.get(viewer).get(triangle);
    }

    /** The first undecided triangle from that number on, or -1. */
    int nextUndecided(int viewer, int from) {
        return undecided.get(viewer).nextSetBit(from);
    }

    public long undecidedPairs() {
        return undecidedPairs;
    }

    public long visiblePairs() {
        return witnesses.size();
    }

    /** One for each visible pair, by cell and then by triangle. */
    public List<MeshWitness> witnesses() {
        return witnesses.stream()
                .sorted(Comparator.comparingInt(MeshWitness::viewer).thenComparingInt(MeshWitness::triangle))
                .toList();
    }

    public VisibilityMatrix upper() {
        return VisibilityMatrix.ofRows(undecided.size(), mesh.triangles().count(), undecided::get)
                .or(pairsOf(mesh, witnesses));
    }
}
