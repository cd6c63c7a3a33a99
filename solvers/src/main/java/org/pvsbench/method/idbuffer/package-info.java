/** The sampler that draws the walls around each point and reads off which cells show. */
@NullMarked
package org.pvsbench.method.idbuffer;

import org.jspecify.annotations.NullMarked;
