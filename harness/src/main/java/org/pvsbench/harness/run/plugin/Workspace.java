package org.pvsbench.harness.run.plugin;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a user's own methods are, by absolute paths.
 *
 * @param folder where external programs start, and what paths in their settings are relative to
 * @param plugins jars of generators, and of the libraries that they need
 */
public record Workspace(String folder, List<String> plugins) implements Serializable {
    public static Workspace of(Path folder, List<Path> plugins) {
        return new Workspace(
                folder.toAbsolutePath().toString(),
                plugins.stream()
                        .map(jar -> jar.toAbsolutePath().normalize().toString())
                        .distinct()
                        .toList());
    }
}
