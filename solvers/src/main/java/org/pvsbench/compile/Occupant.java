package org.pvsbench.compile;

import org.joml.Vector3dc;

/**
 * A point that is meant to be inside the level, such as a light or a player's start.
 *
 * @param description names it for the user
 */
public record Occupant(String description, Vector3dc position) {}
