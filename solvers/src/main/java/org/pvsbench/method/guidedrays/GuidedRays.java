package org.pvsbench.method.guidedrays;

import java.util.List;
import java.util.Set;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;

/** The {@code guided-rays} generator. */
public final class GuidedRays implements Generator {
    static final Parameter<Integer> RAYS =
            Parameter.integer("rays", 16_000_000, 1, Integer.MAX_VALUE, "the most rays for each view cell");
    static final Parameter<Integer> BORDER = Parameter.integer(
            "border", 2, 0, 1000, "rays along each edge of a new triangle; 0 turns this stage and the next off");
    static final Parameter<Integer> REVERSE =
            Parameter.integer("reverse", 2, 0, 1000, "other starts tried for a border ray that is stopped short");
    static final Parameter<Integer> AIMED = Parameter.integer(
            "aimed",
            3,
            0,
            1000,
            "segments in one try at an unseen triangle, each slid past the last blocker; 0 for none");
    static final Parameter<Integer> PATIENCE =
            Parameter.integer("patience", 12, 1, 1_000_000, "stop after this many passes in a row that find nothing");

    static final List<Parameter<?>> PARAMETERS = List.of(RAYS, BORDER, REVERSE, AIMED, PATIENCE);

    @Override
    public String name() {
        return "guided-rays";
    }

    @Override
    public String summary() {
        return "Casts rays round the outlines of the triangles found so far, and aims others at those not yet seen.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.SAMPLED;
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.TRIANGLES);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return PARAMETERS;
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(Ladder.of(name(), "rays=32000", "rays=160000", "rays=800000", "rays=4000000"));
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        Mesh mesh = scene.requireMesh();
        return TriangleSightings.ofEachCell(
                mesh,
                context,
                (sightings, viewer) -> new GuidedSearch(mesh, viewer, settings, sightings).run(settings.get(RAYS)));
    }
}
