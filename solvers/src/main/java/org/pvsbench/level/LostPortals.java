package org.pvsbench.level;

import java.util.List;
import java.util.Optional;
import org.pvsbench.level.ReadOptions.Liquids;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** Checks a scene's portals against its tree. A portal that a compiler drops is missing from its PVS too, unnoticed. */
public final class LostPortals {
    private LostPortals() {}

    /** Where two cells of a {@code .bsp} touch and no portal joins them, opaque liquids and sky apart. */
    public static List<Portal> of(Scene scene) {
        if (!(scene.sourceFile().orElse(null) instanceof BspSource source)) {
            return List.of();
        }
        Cells cells = new Cells(source.level(), source.tree(), source.cellCount());
        VisibilityMatrix joined = neighbours(scene.graph());
        PortalGraph contacts = cells.partition().portals((back, front) -> true);
        Media media = new Media(cells);
        return media.withoutOpaqueSurfaces(contacts, Optional.of(joined), Liquids.AUTO).portals().stream()
                .filter(contact -> !joined.sees(contact.back(), contact.front()))
                .filter(contact -> !(media.isSky(contact.back()) && media.isSky(contact.front())))
                .toList();
    }

    private static VisibilityMatrix neighbours(PortalGraph graph) {
        MatrixBuilder joined = new MatrixBuilder(graph.cellCount());
        for (Portal portal : graph.portals()) {
            joined.add(portal.back(), portal.front());
            joined.add(portal.front(), portal.back());
        }
        return joined.build();
    }
}
