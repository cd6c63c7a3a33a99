package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.audit.LineFinder;
import org.pvsbench.proof.audit.LineOfSight;
import org.pvsbench.proof.chain.Decision;
import org.pvsbench.runtime.RuntimeLevel;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.screen.Camera;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The run-time look-ups, from the command line. */
@Command(
        name = "query",
        description = "Look up a point's cell, and what a game would draw and test from there.",
        sortOptions = false)
public final class QueryCommand implements Subcommand {
    @CommandLine.Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String levelName;

    @Option(
            names = "--from",
            required = true,
            paramLabel = "X,Y,Z",
            converter = Coordinates.Point.class,
            description = "The viewer's position.")
    private Vector3dc from;

    @Option(
            names = "--to",
            paramLabel = "X,Y,Z",
            converter = Coordinates.Point.class,
            description = "Say whether the viewer's cell sees this point's, and along which line.")
    private @Nullable Vector3dc to;

    @Option(
            names = "--look",
            paramLabel = "YAW,PITCH",
            converter = Coordinates.Angles.class,
            description = "Also cull faces to a square view of 90 degrees. Yaw runs from +x towards +y; pitch is up.")
    private @Nullable Vector2dc look;

    @Option(
            names = "--reach",
            paramLabel = "R",
            description =
                    "List the faces to test for collision when a body that reaches R from its centre moves from --from to --to.")
    private @Nullable Double reach;

    @Option(
            names = "--actor",
            paramLabel = "X,Y,Z",
            converter = Coordinates.Point.class,
            description = "Repeat it to learn which actors may see each other.")
    private List<Vector3dc> actors = new ArrayList<>();

    @Mixin
    private PvsOptions pvsOptions;

    @Option(names = "--json", description = "Print JSON, with the lists of cells and faces.")
    private boolean json;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        if (reach != null && (to == null || !(reach >= 0))) {
            throw new BadInputException(
                    to == null ? "--reach needs --to, where the move ends" : "--reach must be 0 or more, not " + reach);
        }
        Scene scene = levelOptions.open(levelName, spec.commandLine().getErr());
        Geometry geometry = scene.requireGeometry();
        QueryAnswer answer;
        try (Context context = run.context()) {
            answer = answer(scene, geometry, pvsOptions.of(scene, context), context);
        }
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Json.format(answer));
        } else {
            answer.printAsText(scene, out);
        }
        return DONE;
    }

    private QueryAnswer answer(Scene scene, Geometry geometry, PvsOptions.ChosenPvs pvs, Context context) {
        RuntimeLevel level = RuntimeLevel.of(geometry).withPvs(pvs.matrix());
        int cell = level.cellAt(from);
        BitSet facesToDraw = look == null
                ? level.visibleFaces(cell)
                : level.facesToDraw(from, Camera.at(from, look.x(), look.y()).viewProjection());
        return new QueryAnswer(
                scene.name(),
                pvs.origin(),
                geometry.cells().size(),
                geometry.faces().size(),
                cell,
                to == null ? null : level.cellAt(to),
                to == null ? null : level.sees(cell, level.cellAt(to)),
                to == null ? null : sightBetween(cell, level.cellAt(to), scene, pvs.matrix(), context),
                listOf(level.visibleCells(cell)),
                listOf(facesToDraw),
                to == null || reach == null ? null : listOf(level.collisionFaces(from, to, reach)),
                actors.isEmpty() ? null : actorsIn(level));
    }

    /** Null unless they are two cells. */
    private static QueryAnswer.@Nullable Sight sightBetween(
            int viewer, int target, Scene scene, VisibilityMatrix pvs, Context context) {
        if (viewer == BspTree.NO_CELL || target == BspTree.NO_CELL || viewer == target) {
            return null;
        }
        LineFinder finder = new LineFinder(scene, pvs);
        Decision decision = finder.decide(viewer, target);
        if (decision instanceof Decision.Seen seen) {
            LineOfSight line = finder.widest(List.of(seen.witness()), context).get(0);
            return new QueryAnswer.Sight("visible", LineAnswer.of(line));
        }
        return new QueryAnswer.Sight(decision instanceof Decision.Blocked ? "hidden" : "undecided", null);
    }

    private List<QueryAnswer.Actor> actorsIn(RuntimeLevel level) {
        int[] cells = actors.stream().mapToInt(level::cellAt).toArray();
        VisibilityMatrix inSight = level.actorsInSight(cells);
        return IntStream.range(0, cells.length)
                .mapToObj(actor -> new QueryAnswer.Actor(
                        cells[actor],
                        inSight.row(actor).stream()
                                .filter(other -> other != actor)
                                .boxed()
                                .toList()))
                .toList();
    }

    private static List<Integer> listOf(BitSet set) {
        return set.stream().boxed().toList();
    }
}
