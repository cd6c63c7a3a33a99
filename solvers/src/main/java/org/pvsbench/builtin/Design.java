package org.pvsbench.builtin;

import java.util.List;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;

/** One kind of built-in level. */
public interface Design {
    String name();

    /** One line for the list of levels. */
    String summary();

    List<Parameter<?>> parameters();

    CsgScene build(Settings settings);
}
