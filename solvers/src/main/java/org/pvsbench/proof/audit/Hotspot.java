package org.pvsbench.proof.audit;

import java.util.Optional;
import org.joml.Vector3dc;

/**
 * A cell in which a PVS leaves much to draw.
 *
 * @param faces those of all the cells that it sees, each once
 * @param visibleCells itself included
 * @param standpoint a point in its open space
 * @param farthest a line to the farthest cell with faces that it really sees, unless no line was found
 */
public record Hotspot(int cell, int faces, int visibleCells, Vector3dc standpoint, Optional<LineOfSight> farthest) {}
