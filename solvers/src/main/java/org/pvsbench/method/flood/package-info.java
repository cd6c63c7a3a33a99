/**
 * The conservative generators. A line that passes a chain of portals lies inside the beam that any two of them span,
 * so a portal outside that beam ends the chain (Teller and Séquin, Visibility Preprocessing for Interactive
 * Walkthroughs, 1991). No visible pair is lost; some hidden ones remain, since beams are bounded by planes.
 */
@NullMarked
package org.pvsbench.method.flood;

import org.jspecify.annotations.NullMarked;
