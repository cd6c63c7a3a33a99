/**
 * The sampler that works out exactly what is seen from points on the rim of each portal. It needs portals only. Every
 * pair credited has a walked line, so errors are misses only. From each point it is the portal rendering of Luebke and
 * Georges (1995), "Portals and mirrors", with true beams in place of their rectangles.
 *
 * <ol>
 *   <li>Stand at each corner of each of the cell's portals, and at points along its edges.
 *   <li>Narrow the beam from that point through each further portal, until nothing of it is left.
 *   <li>Credit a new cell once a line inside the beam has been walked to it.
 * </ol>
 *
 * <p>Read {@code PortalVertex} for step 1, and {@code BeamSearch} for the others.
 */
@NullMarked
package org.pvsbench.method.portalvertex;

import org.jspecify.annotations.NullMarked;
