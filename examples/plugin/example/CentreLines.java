package example;

import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.pvsbench.generator.*;
import org.pvsbench.lines.*;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.scene.*;

public final class CentreLines implements Generator {
    private static final Parameter<Integer> LINES = Parameter.integer("lines", 256, 1, 1 << 20, "lines per portal");

    @Override
    public String name() { return "centre-lines"; }

    @Override
    public String summary() { return "Casts random lines through the centre of each portal."; }

    @Override
    public Guarantee guarantee(Settings settings) { return Guarantee.SAMPLED; }

    @Override
    public List<Parameter<?>> parameters() { return List.of(LINES); }

    @Override
    public List<Ladder> ladders() { return List.of(Ladder.of(name(), "lines=16", "lines=256", "lines=4096")); }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        int lines = settings.get(LINES);
        List<Portal> portals = scene.graph().portals();
        FlatPortals flat = new FlatPortals(scene.graph());
        MatrixBuilder pairs = new MatrixBuilder(scene.cellCount());
        context.beginStage("casting lines", portals.size());
        context.forEach(portals.size(), context.workers(() -> new PortalWalk(flat)), (walk, index) -> {
            // Seeded by the work item, not the thread, so that any number of threads gives the same bits.
            SplittableRandom random = context.random(index);
            Portal portal = portals.get(index);
            Vector3d at = portal.winding().center();
            Vector3d way = new Vector3d();
            for (int line = 0; line < lines; line++) {
                way.set(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
                int from = way.dot(portal.plane().normal()) > 0 ? portal.back() : portal.front();
                int passed = walk.through(from, index, at.x, at.y, at.z, way.x, way.y, way.z);
                for (int far = 1; far <= passed; far++) {
                    for (int near = 0; near < far; near++) {
                        pairs.add(walk.cell(near), walk.cell(far));
                        pairs.add(walk.cell(far), walk.cell(near));
                    }
                }
            }
        });
        return Result.of(pairs.build()).withCounter("samples", (long) lines * portals.size());
    }
}
