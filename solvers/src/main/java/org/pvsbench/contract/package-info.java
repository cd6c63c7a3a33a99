/**
 * The promises of {@link org.pvsbench.generator.Generator} as checks that any test framework can call.
 *
 * <p>A generator goes in. {@code GeneratorContract} runs it on small levels and meshes whose answers are known, and
 * lists every breach. Passing shows no more than that it keeps its promises on those.
 */
@NullMarked
package org.pvsbench.contract;

import org.jspecify.annotations.NullMarked;
