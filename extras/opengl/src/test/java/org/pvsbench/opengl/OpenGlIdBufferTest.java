package org.pvsbench.opengl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.contract.GeneratorContract;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class OpenGlIdBufferTest {
    @Test
    void keepsTheContract() {
        GeneratorContract.verify(Spec.parse("opengl-id-buffer:resolution=16,points=1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"crossed", "hit"})
    void agreesWithTheSoftwareRasterizer(String credit) {
        assertAgreement(Levels.open("builtin:rooms:cells=100"), "resolution=37,points=2,credit=" + credit);
    }

    @Test
    void agreesOnARealLevel() {
        assertAgreement(Levels.open(TestFiles.corpus("quake/e1m1.bsp").toString()), "resolution=32,points=1");
    }

    @ParameterizedTest
    @EnumSource
    void agreesOnAMesh(BackFaces rule) {
        Scene town =
                Levels.open("builtin:town:triangles=5000", ReadOptions.DEFAULTS.with(ReadOptions.BACK_FACES, rule));
        VisibilityMatrix device =
                Spec.parse("opengl-id-buffer:resolution=61,points=4").run(town).matrix();
        VisibilityMatrix software =
                Spec.parse("id-buffer:resolution=61,points=4").run(town).matrix();
        assertThat((double) device.and(software).pairCount()
                        / device.or(software).pairCount())
                .isGreaterThan(0.97);
    }

    private static void assertAgreement(Scene scene, String settings) {
        Result result = Spec.parse("opengl-id-buffer:" + settings).run(scene);
        VisibilityMatrix device = result.matrix();
        VisibilityMatrix software =
                Spec.parse("id-buffer:" + settings).run(scene).matrix();
        VisibilityMatrix flood = Spec.parse("portal-flood").run(scene).matrix();
        assertThat((double) device.and(software).pairCount()
                        / device.or(software).pairCount())
                .isGreaterThan(0.99);
        assertThat(device.or(software).minus(flood).pairCount()).isZero();
        assertThat(result.notes().get("renderer")).contains("OpenGL 4.");
    }

    @Test
    void saysSoWhenThereIsNoDriver() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder =
                new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), OpenDevice.class.getName());
        builder.environment().put("__EGL_VENDOR_LIBRARY_FILENAMES", "no-such-driver.json");
        Process process = builder.redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("BadInputException: there is no OpenGL context");
    }

    /** EGL finds its drivers once in a process. */
    static final class OpenDevice {
        private OpenDevice() {}

        public static void main(String[] arguments) {
            Device.open().close();
        }
    }
}
