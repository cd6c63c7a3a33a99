package org.pvsbench.generator;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Witness;

/**
 * What a generator returns.
 *
 * @param unsampledCells the cells that got no sample
 * @param counters work done, by snake_case name; {@code samples} counts a sampler's rays, pixels or lines
 * @param notes what else should be recorded, such as the name of a renderer
 * @param witnesses lines behind the pairs, if the generator has them and {@link Context#wantsWitnesses()}
 * @param meshWitnesses the same on a mesh
 */
public record Result(
        VisibilityMatrix matrix,
        List<Integer> unsampledCells,
        Map<String, Long> counters,
        Map<String, String> notes,
        List<Witness> witnesses,
        List<MeshWitness> meshWitnesses) {
    /** A result with no witnesses on a mesh. */
    public Result(
            VisibilityMatrix matrix,
            List<Integer> unsampledCells,
            Map<String, Long> counters,
            Map<String, String> notes,
            List<Witness> witnesses) {
        this(matrix, unsampledCells, counters, notes, witnesses, List.of());
    }

    public static Result of(VisibilityMatrix matrix) {
        return new Result(matrix, List.of(), Map.of(), Map.of(), List.of());
    }

    public Result withUnsampledCells(List<Integer> cells) {
        return new Result(matrix, List.copyOf(cells), counters, notes, witnesses, meshWitnesses);
    }

    public Result withCounter(String name, long count) {
        return new Result(matrix, unsampledCells, with(counters, name, count), notes, witnesses, meshWitnesses);
    }

    public Result withNote(String name, String text) {
        return new Result(matrix, unsampledCells, counters, with(notes, name, text), witnesses, meshWitnesses);
    }

    public Result withWitnesses(List<Witness> lines) {
        return new Result(matrix, unsampledCells, counters, notes, List.copyOf(lines), meshWitnesses);
    }

    public Result withMeshWitnesses(List<MeshWitness> segments) {
        return new Result(matrix, unsampledCells, counters, notes, witnesses, List.copyOf(segments));
    }

    private static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
        Map<String, V> copy = new LinkedHashMap<>(map);
        copy.put(key, value);
        return Collections.unmodifiableMap(copy);
    }
}
