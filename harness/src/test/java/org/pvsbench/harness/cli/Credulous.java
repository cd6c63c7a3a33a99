package org.pvsbench.harness.cli;

import java.util.List;
import java.util.Set;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Scene;

/** A sampler for meshes that credits the last triangle, whatever stands before it. */
public final class Credulous implements Generator {
    @Override
    public String name() {
        return "credulous";
    }

    @Override
    public String summary() {
        return "Sees the last triangle.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.SAMPLED;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of();
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.TRIANGLES);
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        int last = scene.targetCount() - 1;
        return Result.of(VisibilityMatrix.of(scene.shape(), viewer -> Row.of(last)))
                .withMeshWitnesses(List.of(new MeshWitness(
                        0, last, scene.requireMesh().cells().get(0).center(), 0.25, 0.25)));
    }
}
