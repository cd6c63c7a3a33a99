package org.pvsbench.screen;

/**
 * All that scoring needs of one camera's picture of the whole level.
 *
 * @param covered the pixels that each face covers, hidden or not
 * @param nearest the pixels in which each face is the nearest, for faces that a line of sight confirms
 * @param unconfirmedPixels those whose nearest face no line of sight confirms
 */
record Frame(Camera camera, int cell, Tally covered, Tally nearest, int unconfirmedPixels) {}
