/**
 * Which generators there are, those in plug-in jars included, and digests that tell when their code has changed.
 *
 * <p>A {@code Workspace} names the user's folder and jars, and its {@code Catalog} finds generators by name. A jar
 * that is missing, damaged or takes a name twice is refused. Building the same source again leaves its digest as it
 * was.
 */
@NullMarked
package org.pvsbench.harness.run.plugin;

import org.jspecify.annotations.NullMarked;
