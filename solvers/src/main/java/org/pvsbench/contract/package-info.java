/** The promises of {@link org.pvsbench.generator.Generator} as checks that any test framework can call. */
@NullMarked
package org.pvsbench.contract;

import org.jspecify.annotations.NullMarked;
