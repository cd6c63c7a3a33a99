package org.pvsbench.harness.run.trial;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import org.pvsbench.scene.Scene;

/** Keeps opened scenes for as long as memory allows. */
public final class SceneCache {
    private final Map<LevelSource, SoftReference<Scene>> scenes = new HashMap<>();

    public Scene open(LevelSource level) {
        SoftReference<Scene> kept = scenes.get(level);
        Scene scene = kept == null ? null : kept.get();
        if (scene == null) {
            scene = level.open();
            scenes.put(level, new SoftReference<>(scene));
        }
        return scene;
    }
}
