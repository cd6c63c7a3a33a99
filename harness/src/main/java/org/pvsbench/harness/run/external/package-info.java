/** The generator that runs a program in any language, or scores a file that one wrote. */
@NullMarked
package org.pvsbench.harness.run.external;

import org.jspecify.annotations.NullMarked;
