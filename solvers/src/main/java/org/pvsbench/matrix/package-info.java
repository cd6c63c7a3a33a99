/** Which cell sees which, and the {@code .pvs} file that stores it. */
@NullMarked
package org.pvsbench.matrix;

import org.jspecify.annotations.NullMarked;
