/** What a PVS method implements, what it is given and what it returns. No method lives here. */
@NullMarked
package org.pvsbench.generator;

import org.jspecify.annotations.NullMarked;
