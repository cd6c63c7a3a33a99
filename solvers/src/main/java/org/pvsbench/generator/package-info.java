/**
 * What a PVS method implements, what it is given and what it returns. No method lives here.
 *
 * <p>A {@code Generator} declares its {@code Parameter}s, its {@code Need}s and its {@code Guarantee}. It is given a
 * scene, checked {@code Settings} and a {@code Context}, and returns a {@code Result}. A {@code Spec} is a generator
 * with its settings, and the usual way to run one. {@code Settings} holds the one parser of {@code key=value}.
 *
 * <p>Equal settings have equal text, and an unknown one is an error. The context's random numbers depend on the seed
 * and the work item alone, so the count of threads changes no bit. Plug-ins are built against these types, so they
 * only grow.
 */
@NullMarked
package org.pvsbench.generator;

import org.jspecify.annotations.NullMarked;
