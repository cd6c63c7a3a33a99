/** The generator whose portals come from solid operations. It never reads the scene's own portals. */
@NullMarked
package org.pvsbench.method.csgportals;

import org.jspecify.annotations.NullMarked;
