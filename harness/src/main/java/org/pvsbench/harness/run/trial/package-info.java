/** One generator on one level: its description, the one function that runs and times it, and where that can happen. Nothing here scores. */
@NullMarked
package org.pvsbench.harness.run.trial;

import org.jspecify.annotations.NullMarked;
