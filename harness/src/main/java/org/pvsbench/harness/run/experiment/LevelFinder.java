package org.pvsbench.harness.run.experiment;

import java.io.File;
import java.util.List;
import org.pvsbench.harness.run.trial.LevelSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.level.archive.Archive;

/**
 * Turns the names of levels into absolute locations, which hold in any process.
 *
 * @param folders where a relative name is looked for, in order
 */
record LevelFinder(List<File> folders, ReadOptions options) {
    /** The levels that a name stands for: several, if it is a folder, an archive or a glob. */
    List<Experiment.Level> find(String name) {
        if (name.isBlank() || LevelSource.isBuiltIn(name) || new File(name).isAbsolute()) {
            return expand("", name);
        }
        for (File folder : folders.subList(0, folders.size() - 1)) {
            try {
                return expand(prefixOf(folder), name);
            } catch (BadInputException notHere) {
                // The last folder's complaint is the one reported.
            }
        }
        return expand(prefixOf(folders.get(folders.size() - 1)), name);
    }

    boolean isFile(String name) {
        File file = new File(name);
        return file.isAbsolute() ? file.isFile() : folders.stream().anyMatch(folder -> new File(folder, name).isFile());
    }

    private List<Experiment.Level> expand(String prefix, String name) {
        List<String> locations = Levels.expand(List.of(prefix + name));
        for (String location : locations) {
            String file = Archive.fileOf(location);
            if (!LevelSource.isBuiltIn(location) && !new File(file).exists()) {
                throw new BadInputException(file + ": no such file");
            }
        }
        return locations.stream()
                .map(location -> new Experiment.Level(
                        location.startsWith(prefix) ? location.substring(prefix.length()) : location,
                        new LevelSource(location, options)))
                .toList();
    }

    private static String prefixOf(File folder) {
        return folder.getAbsolutePath() + File.separator;
    }
}
