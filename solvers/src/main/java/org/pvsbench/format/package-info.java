/** What the readers of all file formats share: the limits past which input is refused. */
@NullMarked
package org.pvsbench.format;

import org.jspecify.annotations.NullMarked;
