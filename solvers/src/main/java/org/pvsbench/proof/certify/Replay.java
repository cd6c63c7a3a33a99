package org.pvsbench.proof.certify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.BoxIndex;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * What the segments of some witnesses prove in another scene, such as a new build of their level. Only their end points
 * are used, so cells may be numbered or cut differently.
 *
 * @param witnesses each stretch that passes portals of the new scene, in its numbers and accepted by the exact checker
 * @param visible the pairs along those
 * @param brokenLines how many segments fell into several stretches, at a wall or too near the edge of a portal
 */
public record Replay(List<Witness> witnesses, VisibilityMatrix visible, int brokenLines) {

    private record Crossing(double share, int portal, int from, int to) {}

    public static Replay of(List<Witness> lines, PortalGraph graph, Context context) {
        BoxIndex tree = new BoxIndex(graph.portals().stream()
                .map(portal -> portal.winding().bounds().grown(graph.clearance()))
                .toList());
        context.beginStage("replaying witnesses", lines.size());
        List<List<Witness>> stretches = context.map(lines.size(), item -> stretchesOf(lines.get(item), graph, tree));
        List<Witness> witnesses = stretches.stream().flatMap(List::stream).toList();
        int broken = (int) stretches.stream().filter(parts -> parts.size() > 1).count();
        return new Replay(
                witnesses, WitnessedPairs.of(graph.cellCount(), witnesses).matrix(), broken);
    }

    private static List<Witness> stretchesOf(Witness line, PortalGraph graph, BoxIndex tree) {
        List<Crossing> crossings = new ArrayList<>();
        Vector3d way = new Vector3d(line.end()).sub(line.start());
        tree.forEachAlong(line.start(), way, 0, 1, portal -> addCrossing(line, graph, portal, crossings));
        crossings.sort(Comparator.comparingDouble(Crossing::share).thenComparingInt(Crossing::portal));
        List<List<Crossing>> chains = new ArrayList<>();
        for (Crossing crossing : crossings) {
            chains.stream()
                    .filter(chain -> chain.get(chain.size() - 1).to() == crossing.from())
                    .findFirst()
                    .ifPresentOrElse(
                            chain -> chain.add(crossing), () -> chains.add(new ArrayList<>(List.of(crossing))));
        }
        return chains.stream()
                .map(chain -> witness(line, chain))
                .filter(witness -> WitnessChecker.fault(graph, witness).isEmpty())
                .toList();
    }

    private static void addCrossing(Witness line, PortalGraph graph, int index, List<Crossing> crossings) {
        Portal portal = graph.portals().get(index);
        double before = portal.plane().distance(line.start());
        double after = portal.plane().distance(line.end());
        if (before * after <= 0 && before != after) {
            double share = before / (before - after);
            int from = after > before ? portal.back() : portal.front();
            Crossing crossing = new Crossing(share, index, from, portal.beyond(from));
            Vector3d point = line.start().lerp(line.end(), share, new Vector3d());
            if (portal.winding().edgePlanes(edge -> graph.clearance(index, edge) / 2).stream()
                            .allMatch(edge -> edge.distance(point) >= 0)
                    && WitnessChecker.fault(graph, witness(line, List.of(crossing)))
                            .isEmpty()) {
                crossings.add(crossing);
            }
        }
    }

    /** The ends stay where they were: moving them would round the line. */
    private static Witness witness(Witness line, List<Crossing> chain) {
        List<Integer> cells = new ArrayList<>(List.of(chain.get(0).from()));
        chain.forEach(crossing -> cells.add(crossing.to()));
        return new Witness(
                line.start(),
                line.end(),
                cells,
                chain.stream().map(Crossing::portal).toList());
    }
}
