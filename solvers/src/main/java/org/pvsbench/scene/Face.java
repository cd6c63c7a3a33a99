package org.pvsbench.scene;

import java.util.List;
import org.pvsbench.geometry.Winding;

/** What the game draws as one piece: a polygon, or the triangles of a mesh or patch. Each is seen from its front. */
public record Face(List<Winding> polygons) {
    public Face {
        polygons = List.copyOf(polygons);
    }
}
