/** The sampler that draws the walls around each point and reads off which cells show. */
@NullMarked
package org.pvsbench.idbuffer;

import org.jspecify.annotations.NullMarked;
