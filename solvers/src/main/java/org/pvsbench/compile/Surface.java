package org.pvsbench.compile;

import org.pvsbench.csg.Material;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;

/** A polygon between two different materials. The winding has the plane's normal. */
record Surface(Winding winding, Plane plane, Material front, Material back, boolean drawn) {
    Surface reversed() {
        return new Surface(winding.reversed(), plane.flipped(), /* front= */ back, /* back= */ front, drawn);
    }

    /** Whether the game draws it for a viewer in front. A liquid's surface is drawn from both sides. */
    boolean showsInFront() {
        return drawn && front.isClear() && !(front.isSolid() && back == Material.AIR);
    }

    boolean boundsDetail() {
        return front.isSolid() != back.isSolid() && !(front.isStructural() && back.isStructural());
    }
}
