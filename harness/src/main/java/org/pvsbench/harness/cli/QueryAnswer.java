package org.pvsbench.harness.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Scene;

/** What {@code query} found, in the layout of its JSON. What was not asked for is null, and left out. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record QueryAnswer(
        String level,
        String pvs,
        int cells,
        int faces,
        int cell,
        @Nullable Integer toCell,
        @Nullable Boolean visible,
        @JsonUnwrapped @Nullable Sight sight,
        List<Integer> visibleCells,
        List<Integer> facesToDraw,
        @Nullable List<Integer> collisionFaces,
        @Nullable List<Actor> actors) {
    /** An actor's cell, and the other actors that it may see, by their places on the command line, from 0. */
    record Actor(int cell, List<Integer> sees) {}

    /** What the portals say of the two cells, whatever the PVS says: visible, hidden or undecided. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Sight(String proven, @Nullable LineAnswer line) {
        String describe(boolean inPvs, Scene scene) {
            if (line == null) {
                return proven.equals("hidden")
                        ? "none joins the two cells: that is proven"
                        : "none was found, but one may exist";
            }
            List<String> parts = new ArrayList<>(line.describe(scene));
            if (!inPvs) {
                parts.add("so the PVS has a hole here; 'pvsbench audit' lists them all");
            }
            return String.join(System.lineSeparator() + " ".repeat(15), parts);
        }
    }

    void printAsText(Scene scene, PrintWriter out) {
        out.println("pvs            " + pvs);
        out.println("from           " + describe(cell));
        if (toCell != null) {
            out.println("to             " + describe(toCell));
            out.println("visible        " + (Boolean.TRUE.equals(visible) ? "yes" : "no"));
        }
        if (sight != null) {
            out.println("line of sight  " + sight.describe(Boolean.TRUE.equals(visible), scene));
        }
        out.println("visible cells  " + visibleCells.size() + " of " + cells);
        out.println("faces to draw  " + facesToDraw.size() + " of " + faces);
        if (collisionFaces != null) {
            out.println("faces to test  " + collisionFaces.size() + " " + collisionFaces);
        }
        for (int index = 0; actors != null && index < actors.size(); index++) {
            Actor actor = actors.get(index);
            out.println(String.format("%-15s", "actor " + index) + describe(actor.cell()) + "; sees actors "
                    + actor.sees());
        }
    }

    private static String describe(int cell) {
        return cell == BspTree.NO_CELL ? "in a wall or outside the level, where nothing is hidden" : "cell " + cell;
    }
}
