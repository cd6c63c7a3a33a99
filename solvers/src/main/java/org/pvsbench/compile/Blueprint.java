package org.pvsbench.compile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pvsbench.csg.Brush;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Material;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.BadInputException;

/**
 * All that the compiler needs of a level.
 *
 * @param origin what the brushes are, in words for the user
 * @param hints polygons along which cells are parted first
 * @param occupants points inside the level. They matter only on an open background, which has an outside to fill.
 * @param facts for {@link org.pvsbench.scene.Scene#facts()}
 */
public record Blueprint(
        String name,
        String origin,
        BrushStack stack,
        List<Winding> hints,
        List<Occupant> occupants,
        Map<String, Object> facts,
        List<String> warnings) {
    public static Blueprint of(String name, CsgScene scene) {
        List<Brush> brushes = new ArrayList<>();
        for (CsgScene.Edit operation : scene.operations()) {
            try {
                brushes.add(Brush.of(operation.solid(), operation.material(), Set.of()));
            } catch (BadInputException e) {
                throw new BadInputException(name + ", operation " + (brushes.size() + 1) + ": " + e.getMessage(), e);
            }
        }
        BrushStack stack = new BrushStack(brushes, Material.SOLID);
        return new Blueprint(
                name,
                "the scene's own operations",
                stack,
                scene.hints(),
                List.of(),
                Map.of("format", "CSG"),
                List.of());
    }

    /** A level is named after its file, less the ending. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
