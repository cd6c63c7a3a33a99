package org.pvsbench.harness.run.trial;

import java.io.Serializable;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/** All that another process needs to open the same scene. */
public record LevelSource(String location, ReadOptions options) implements Serializable {

    public static boolean isBuiltIn(String location) {
        return location.startsWith(BuiltinLevels.PREFIX);
    }

    public Scene open() {
        Scene scene = Levels.open(location, options);
        scene.geometry().ifPresent(Geometry::complete);
        return scene;
    }
}
