package org.pvsbench.level.builtin;

import java.util.List;
import java.util.function.Function;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;

/**
 * One kind of built-in level.
 *
 * @param summary one line for the list of levels
 */
public record Design(
        String name, String summary, List<Parameter<?>> parameters, Function<Settings, CsgScene> builder) {}
