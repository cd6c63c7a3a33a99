/**
 * What a PVS does on screen: the pixels that it gets wrong, and the drawing that it saves. Cameras depend on the level
 * and a seed alone, so all trials are judged from the same ones. Every face is drawn opaque, from its front.
 */
@NullMarked
package org.pvsbench.screen;

import org.jspecify.annotations.NullMarked;
