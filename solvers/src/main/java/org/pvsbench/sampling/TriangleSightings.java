package org.pvsbench.sampling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;

/**
 * What a sampler has found in a mesh. It works in <i>rounds</i> of items that run in parallel. An item knows what
 * earlier rounds found, but nothing of the other items of its own round, and their finds are joined in the order of the
 * items. So pairs, witnesses and counters are the same on any number of threads, even where finds steer the search.
 */
public final class TriangleSightings {
    /** With this many cells for each thread, whole cells share out the work well enough. */
    private static final int CELLS_PER_THREAD = 8;

    private static final int FEWEST_ITEMS = 12;
    private static final int MOST_ITEMS = 1024;

    private final MatrixBuilder matrix;
    private final Context context;
    private final SplittableRandom seeds;
    private final List<Lookout> lookouts;
    private final List<MeshWitness> witnesses = new ArrayList<>();

    /** What is kept of a search once it is over. */
    private record Findings(long samples, long rejections, List<MeshWitness> witnesses) {}

    private TriangleSightings(Mesh mesh, MatrixBuilder matrix, int stream, Context context) {
        this.matrix = matrix;
        this.context = context;
        seeds = context.random(stream);
        lookouts = context.workers(() -> new Lookout(mesh, matrix));
    }

    /** Runs a search for each view cell, given its number. All threads are at work even if there is one cell. */
    public static Result ofEachCell(Mesh mesh, Context context, ObjIntConsumer<TriangleSightings> search) {
        int cellCount = mesh.cells().size();
        MatrixBuilder matrix = matrixFor(mesh);
        int atOnce = cellCount >= CELLS_PER_THREAD * context.threads() ? context.threads() : 1;
        Findings[] findings = new Findings[cellCount];
        context.beginStage("sampling cells", cellCount);
        context.forEach(cellCount, Collections.nCopies(atOnce, context.threads() / atOnce), (threads, viewer) -> {
            try (Context inner = context.inner(threads)) {
                TriangleSightings sightings = new TriangleSightings(mesh, matrix, viewer, inner);
                search.accept(sightings, viewer);
                findings[viewer] = sightings.findings();
            }
        });
        return gather(matrix, List.of(findings));
    }

    /** Runs one search, which may credit any of the view cells. It reports no progress. */
    public static Result ofOneSearch(Mesh mesh, Context context, Consumer<TriangleSightings> search) {
        try (Context inner = context.inner(context.threads())) {
            TriangleSightings sightings = new TriangleSightings(mesh, matrixFor(mesh), 0, inner);
            search.accept(sightings);
            return gather(sightings.matrix, List.of(sightings.findings()));
        }
    }

    /** A new seed on each call, for what the items of a round share. */
    public long nextSeed() {
        return seeds.nextLong();
    }

    public boolean isSeen(int viewer, int triangle) {
        return matrix.sees(viewer, triangle);
    }

    /** The rays or pixels of this search so far. */
    public long samples() {
        return lookouts.stream().mapToLong(lookout -> lookout.samples).sum();
    }

    /** Runs the items from 0 to {@code count - 1}, and returns a witness for each new pair. */
    public List<MeshWitness> round(int count, ObjIntConsumer<Lookout> action) {
        return round(count, lookouts, action);
    }

    /** One worker round each thread's lookout, to hold its scratch space. */
    public <W> List<W> workers(Function<Lookout, W> newWorker) {
        return lookouts.stream().map(newWorker).toList();
    }

    /** A round in which each item is given one of the {@link #workers}. */
    public <W> List<MeshWitness> round(int count, List<W> workers, ObjIntConsumer<W> action) {
        long firstItem = nextSeed();
        List<List<MeshWitness>> finds = new ArrayList<>(Collections.nCopies(count, List.of()));
        List<Integer> threads = IntStream.range(0, lookouts.size()).boxed().toList();
        context.forEach(count, threads, (thread, item) -> {
            finds.set(item, lookouts.get(thread).begin(context.random(firstItem + item)));
            action.accept(workers.get(thread), item);
        });
        List<MeshWitness> fresh = new ArrayList<>();
        for (List<MeshWitness> ofItem : finds) {
            for (MeshWitness witness : ofItem) {
                if (matrix.add(witness.viewer(), witness.triangle())) {
                    fresh.add(witness);
                }
            }
        }
        if (context.wantsWitnesses()) {
            witnesses.addAll(fresh);
        }
        return fresh;
    }

    /** Runs items that do not steer each other. Rounds begin small, so that few items confirm the same triangles. */
    public <W> void forEach(int count, List<W> workers, ObjIntConsumer<W> action) {
        for (int done = 0; done < count; ) {
            int first = done;
            int size = Math.min(count - done, Math.min(MOST_ITEMS, Math.max(FEWEST_ITEMS, done)));
            round(size, workers, (worker, item) -> action.accept(worker, first + item));
            done += size;
        }
    }

    private Findings findings() {
        long rejections =
                lookouts.stream().mapToLong(lookout -> lookout.rejections).sum();
        return new Findings(samples(), rejections, witnesses);
    }

    private static MatrixBuilder matrixFor(Mesh mesh) {
        return new MatrixBuilder(mesh.cells().size(), mesh.triangles().count());
    }

    private static Result gather(MatrixBuilder matrix, List<Findings> searches) {
        return Result.of(matrix.build())
                .withCounter("samples", total(searches, Findings::samples))
                .withCounter("rejected_sightings", total(searches, Findings::rejections))
                .withMeshWitnesses(searches.stream()
                        .flatMap(search -> search.witnesses().stream())
                        .toList());
    }

    private static long total(List<Findings> searches, ToLongFunction<Findings> counter) {
        return searches.stream().mapToLong(counter).sum();
    }
}
