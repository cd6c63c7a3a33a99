/** The ID buffer on OpenGL 4.5, as a plug-in. It needs Linux and EGL, but no window system and no GPU. */
@NullMarked
package org.pvsbench.opengl;

import org.jspecify.annotations.NullMarked;
