/** The PVS that came with a level, as one more method to score. */
@NullMarked
package org.pvsbench.method.stored;

import org.jspecify.annotations.NullMarked;
