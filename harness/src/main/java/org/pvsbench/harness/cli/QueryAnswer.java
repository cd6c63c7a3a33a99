package org.pvsbench.harness.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.scene.BspTree;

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
        List<Integer> visibleCells,
        List<Integer> facesToDraw,
        @Nullable List<Integer> collisionFaces,
        @Nullable List<Actor> actors) {
    /** An actor's cell, and the other actors that it may see, by their places on the command line, from 0. */
    record Actor(int cell, List<Integer> sees) {}

    void printAsText(PrintWriter out) {
        out.println("pvs            " + pvs);
        out.println("from           " + describe(cell));
        if (toCell != null) {
            out.println("to             " + describe(toCell));
            out.println("visible        " + (Boolean.TRUE.equals(visible) ? "yes" : "no"));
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
