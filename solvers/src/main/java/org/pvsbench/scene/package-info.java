/** The immutable level that every generator is given: sight passes through portals and stops at walls. */
@NullMarked
package org.pvsbench.scene;

import org.jspecify.annotations.NullMarked;
