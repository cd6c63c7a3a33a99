/**
 * Follows single lines through portals. A line that is reported passes each of its portals in order and with the
 * clearance δ, whatever the shape of the cells. Doubt stops a line, so none is promised to go as far as it could.
 */
@NullMarked
package org.pvsbench.lines;

import org.jspecify.annotations.NullMarked;
