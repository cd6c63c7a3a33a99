package org.pvsbench.harness.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.BadInputException;
import org.pvsbench.proof.audit.Hotspot;
import org.pvsbench.proof.audit.Hotspots;
import org.pvsbench.proof.audit.LineOfSight;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "hotspots",
        description = "List the cells that draw the most faces, each with a place to stand and its longest view.",
        sortOptions = false)
public final class HotspotsCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String level;

    @Option(names = "--show", paramLabel = "N", description = "How many cells to list. Default: ${DEFAULT-VALUE}.")
    private int count = 10;

    @Mixin
    private PvsOptions pvsOptions;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private RunOptions run;

    private record HotspotList(String level, String pvs, int cells, int faces, List<HotspotEntry> hotspots) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record HotspotEntry(
            int cell,
            int faces,
            int visibleCells,
            List<Double> standAt,
            @Nullable Integer farCell,
            @Nullable LineAnswer line) {
        static HotspotEntry of(Hotspot spot) {
            return new HotspotEntry(
                    spot.cell(),
                    spot.faces(),
                    spot.visibleCells(),
                    Coordinates.listOf(spot.standpoint()),
                    spot.farthest().map(LineOfSight::target).orElse(null),
                    spot.farthest().map(LineAnswer::of).orElse(null));
        }
    }

    @Override
    public Integer call() throws IOException {
        if (count < 1) {
            throw new BadInputException("--show must be 1 or more, not " + count);
        }
        Scene scene = levelOptions.open(level, command.commandLine().getErr());
        Geometry geometry = scene.requireGeometry();
        HotspotList list;
        try (Context context = run.context()) {
            PvsOptions.ChosenPvs pvs = pvsOptions.of(scene, context);
            List<HotspotEntry> entries = Hotspots.of(scene, pvs.matrix(), count, context).stream()
                    .map(HotspotEntry::of)
                    .toList();
            list = new HotspotList(
                    scene.name(),
                    pvs.origin(),
                    scene.cellCount(),
                    geometry.faces().size(),
                    entries);
        }
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            out.println(Json.format(list));
        } else {
            print(list, scene, out);
        }
        return DONE;
    }

    private static void print(HotspotList list, Scene scene, PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "%s has %,d faces in %,d cells. PVS: %s%n",
                list.level(),
                list.faces(),
                list.cells(),
                list.pvs());
        for (HotspotEntry entry : list.hotspots()) {
            out.printf(
                    Locale.ROOT,
                    "%ncell %d draws %,d faces of %,d cells%n  stand at  %s%n",
                    entry.cell(),
                    entry.faces(),
                    entry.visibleCells(),
                    Coordinates.textInSameCell(Coordinates.pointOf(entry.standAt()), scene));
            LineAnswer line = entry.line();
            if (line != null) {
                out.printf(Locale.ROOT, "  far cell  %d, along a line %,.1f long%n", entry.farCell(), line.length());
                out.println(
                        "  line      " + String.join(System.lineSeparator() + " ".repeat(12), line.describe(scene)));
            }
        }
        out.flush();
    }
}
