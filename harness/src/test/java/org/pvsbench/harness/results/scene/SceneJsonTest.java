package org.pvsbench.harness.results.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Horseshoe;
import org.pvsbench.testing.RandomScenes;
import org.pvsbench.testing.TestFiles;

class SceneJsonTest {
    /** As version 1 was first written. It must open in every later release, so never edit it. */
    private static final String VERSION_1 = """
            {"format":"pvsbench-scene","version":1,"name":"two","hash":"98d15a4dfef6c4c8","clearance":0.01,"cell_count":2,
             "facts":{},"warnings":[],"sample_points":null,
             "portals":[{"back":0,"front":1,"plane":[1,0,0,1],"points":[[1,0,0],[1,1,0],[1,0,1]]}],
             "geometry":{"bounds":[0,0,0,2,1,1],"faces":[[[[0,0,0],[0,1,0],[0,0,1]]]],
              "cells":[{"half_spaces":[[-1,0,0,-1]],"corners":[[0,0,0]],"bounds":[0,0,0,1,1,1],
                        "walls":[[[0,0,0],[0,1,0],[0,0,1]]],"faces":[0],"sky":false},
                       {"half_spaces":[],"corners":[],"bounds":[],"walls":[],"faces":[],"sky":true}],
              "tree":{"root":0,"nodes":[{"plane":[1,0,0,1],"front":-2,"back":-1}],
                      "leaves":[{"cell":0,"solid":false},{"cell":1,"solid":false}]}}}
            """;

    @Test
    void everyNumberSurvives() throws IOException {
        Scene scene = RandomScenes.scene(3);
        Scene read = read(text(scene));
        assertThat(read.geometry()).isEqualTo(scene.geometry());
        assertThat(read.graph().portals()).isNotEmpty().isEqualTo(scene.graph().portals());
        assertThat(text(read)).isEqualTo(text(scene));
    }

    @Test
    void portalsAloneSurvive() throws IOException {
        Scene scene = Levels.open(TestFiles.smallCase("zigzag.prt").toString());
        assertThat(read(text(scene)).geometry()).isEmpty();
    }

    @Test
    void theFirstVersionStillOpens() throws IOException {
        Scene scene = read(VERSION_1);
        assertThat(scene.graph().portals().get(0).winding().point(1)).isEqualTo(new Vector3d(1, 1, 0));
        assertThat(scene.requireGeometry().cellAt(1.5, 0.5, 0.5)).isEqualTo(1);
        assertThat(scene.requireGeometry().cells().get(0).faces()).containsExactly(0);
        assertThat(scene.requireGeometry().cells().get(1).sky()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "pvsbench-scene, other, not a pvsbench scene",
        "'\"version\":1', '\"version\":2', later pvsbench",
        "64.0, 65.0, hash",
        "'\"portals\"', '\"lost\"', damaged",
        "'\"sample_points\":null}', '', not a whole",
        "'\"cell\":2', '\"cell\":3', cell 3",
        "'\"back\":1}', '\"back\":0}', two parents"
    })
    void aDamagedFileIsRefusedWithItsCause(String sound, String damaged, String cause) throws IOException {
        String text = text(Horseshoe.scene()).replace(sound, damaged);
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("scene.json", cause);
    }

    private static String text(Scene scene) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SceneJson.write(scene, out);
        return out.toString(UTF_8);
    }

    private static Scene read(String text) throws IOException {
        return SceneJson.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "scene.json");
    }
}
