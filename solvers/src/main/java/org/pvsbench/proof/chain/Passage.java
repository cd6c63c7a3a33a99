package org.pvsbench.proof.chain;

import java.util.List;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;

/**
 * A portal taken one way.
 *
 * @param plane faces the cell {@code to}
 * @param window holds every point of the plane that has the clearance
 * @param edges what the clearance demands of a line
 */
record Passage(int portal, int from, int to, Plane plane, Winding window, List<Condition> edges) {}
