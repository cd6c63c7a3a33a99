/**
 * What a user's program calls to put a PVS into a game's level. The formats themselves are in
 * {@link org.pvsbench.level.export}.
 */
@NullMarked
package org.pvsbench.export;

import org.jspecify.annotations.NullMarked;
