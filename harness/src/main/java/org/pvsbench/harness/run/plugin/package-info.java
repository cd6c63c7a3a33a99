/** Which generators there are, those in plug-in jars included, and digests that tell when their code has changed. */
@NullMarked
package org.pvsbench.harness.run.plugin;

import org.jspecify.annotations.NullMarked;
