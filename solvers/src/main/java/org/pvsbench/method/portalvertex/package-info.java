/** The sampler that works out exactly what is seen from points on the rim of each portal. It needs portals only. */
@NullMarked
package org.pvsbench.method.portalvertex;

import org.jspecify.annotations.NullMarked;
