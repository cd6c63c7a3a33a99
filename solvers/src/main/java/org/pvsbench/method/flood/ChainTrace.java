package org.pvsbench.method.flood;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/** The polygons that the source-clipping flood makes along one chain of portals, kept for showing step by step. */
public final class ChainTrace {
    private ChainTrace() {}

    /** A separator, whose front is the side kept, and what is left of the target after it. */
    public record Cut(Plane separator, Winding remainder) {}

    /**
     * The flood's move through one further portal. In the first step the source is also the pass, and nothing is cut.
     *
     * @param target the whole portal
     * @param nextSource the part of the source that can see {@code nextPass}
     * @param nextPass what is left of the target
     */
    public record Step(
            Winding source, Winding pass, Winding target, List<Cut> cuts, Winding nextSource, Winding nextPass) {
        private Step scaled(double factor) {
            return new Step(
                    source.scaled(factor),
                    pass.scaled(factor),
                    target.scaled(factor),
                    cuts.stream()
                            .map(cut -> new Cut(
                                    cut.separator().scaled(factor),
                                    cut.remainder().scaled(factor)))
                            .toList(),
                    nextSource.scaled(factor),
                    nextPass.scaled(factor));
        }
    }

    /** One step for each portal of the witness after its first, up to the one that blocks the chain if any does. */
    public static List<Step> of(PortalGraph graph, Witness witness) {
        List<Portal> chain = new ArrayList<>();
        for (int i = 0; i < witness.portals().size(); i++) {
            Portal portal = graph.portals()
                    .get(witness.portals().get(i))
                    .leaving(witness.cells().get(i));
            chain.add(new Portal(i, i + 1, portal.winding(), portal.plane()));
        }
        FlatExits exits = new FlatExits(graph.withPortals(chain.size() + 1, chain));
        List<Step> steps = new ArrayList<>();
        if (exits.count() == 0 || exits.count() < 2 * chain.size()) {
            return steps;
        }
        Link link = new Link();
        link.begin(exits, 0);
        // Each cell of the chain has its way back and then its way on, so the forward exits are the even ones.
        for (int exit = 2; exit < exits.count(); exit += 2) {
            Link next = new Link();
            Optional<Step> step = follow(exits, link, exit, next);
            if (step.isEmpty()) {
                break;
            }
            steps.add(step.get().scaled(graph.sightUnit()));
            next.aim();
            link = next;
        }
        return steps;
    }

    private static Optional<Step> follow(FlatExits exits, Link link, int targetExit, Link next) {
        Window target = new Window();
        exits.load(targetExit, target);
        if (!link.stepTo(exits, targetExit, Clip.SOURCE, next)) {
            return Optional.empty();
        }
        return Optional.of(new Step(
                winding(link.source),
                winding(link.pass),
                winding(target),
                cuts(link.beam, target),
                winding(next.source),
                winding(next.pass)));
    }

    private static List<Cut> cuts(Beam beam, Window target) {
        List<Cut> cuts = new ArrayList<>();
        double[] planes = beam.halfSpaces();
        for (int i = 0; i < planes.length; i += 4) {
            Vector3d normal = new Vector3d(planes[i], planes[i + 1], planes[i + 2]);
            double length = normal.length();
            if (length > 0 && target.clip(normal.x, normal.y, normal.z, planes[i + 3])) {
                normal.div(length);
                cuts.add(new Cut(new Plane(normal.x, normal.y, normal.z, planes[i + 3] / length), winding(target)));
            }
        }
        return cuts;
    }

    private static Winding winding(Window window) {
        return Winding.of(window.coordinates());
    }
}
