/**
 * What a game does with a PVS each frame. {@link org.pvsbench.runtime.RuntimeLevel} is the way in. Doubt falls towards
 * visible: with no PVS, or from outside the level, nothing is hidden.
 */
@NullMarked
package org.pvsbench.runtime;

import org.jspecify.annotations.NullMarked;
