/**
 * Follows single lines through portals. A line that is reported passes each of its portals in order and with its
 * clearance, whatever the shape of the cells. Doubt stops a line, so none is promised to go as far as it could.
 *
 * <p>An {@code Exit} is a portal taken one way. {@code FlatPortals} lays a level's exits out in arrays that threads
 * share, and each thread's {@code PortalWalk} follows lines through them, within the {@code WalkLimits}.
 */
@NullMarked
package org.pvsbench.lines;

import org.jspecify.annotations.NullMarked;
