package org.pvsbench.harness.run.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Settings;

/** A generator whose work is done outside the JVM. It needs no warm-up, and gives its own times as counters. */
public interface OutOfProcess {
    /** The wall-clock time of the program. Without this counter the trial has no time. */
    String WALL_NANOS = "wall_nanos";

    /** The CPU time of the program and its children, where the system tells it. */
    String CPU_NANOS = "cpu_nanos";

    /** The most resident memory of the program and its children, where the system tells it. */
    String PEAK_BYTES = "peak_memory_bytes";

    /** The solving time that the program claims. */
    String REPORTED_NANOS = "reported_nanos";

    /** The generator for these settings, which may bring parameters of their own. Checks that its files exist. */
    Generator configured(Map<String, String> given, Path folder);

    /** Whether a list that is given for this parameter is one value of several {@link QuotedWords}, and not to be swept. */
    boolean takesWords(String parameter);

    /** A word or two that tell this program from others, for a series that the user gave no label. */
    String nickname(Settings settings);

    /** The files whose contents decide the result on a level. */
    List<Path> files(Settings settings, String levelName);
}
