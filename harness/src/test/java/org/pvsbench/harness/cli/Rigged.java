package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** A generator that misbehaves to order. */
public final class Rigged implements Generator {
    enum Deed {
        ALL_ONES,
        ALL_ZEROS,
        HANG,
        HOG,
        THROW,
        HALT,
        EXIT,
        CHATTER
    }

    private static final Parameter<Deed> DOES = Parameter.choice("does", Deed.ALL_ONES, "what it does");

    /** A plug-in that names this class, which is already on the class path. */
    static Path pluginIn(Path folder) throws IOException {
        return pluginIn(folder, Rigged.class);
    }

    static Path pluginIn(Path folder, Class<? extends Generator> generator) throws IOException {
        Path jar = folder.resolve("rigged.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("META-INF/services/" + Generator.class.getName()));
            zip.write(generator.getName().getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }

    @Override
    public String name() {
        return "rigged";
    }

    @Override
    public String summary() {
        return "Misbehaves to order.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.NONE;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(DOES);
    }

    @Override
    @SuppressWarnings("SystemExitOutsideMain")
    public Result generate(Scene scene, Settings settings, Context context) {
        Deed deed = settings.get(DOES);
        List<long[]> hoard = new ArrayList<>();
        while (deed == Deed.HOG && hoard.size() < Integer.MAX_VALUE) {
            hoard.add(new long[1 << 20]);
        }
        while (deed == Deed.HANG) {
            LockSupport.park();
        }
        switch (deed) {
            case THROW -> throw new IllegalStateException("as ordered");
            case HALT -> Runtime.getRuntime().halt(3);
            case EXIT -> System.exit(0);
            case CHATTER -> System.out.print(" ");
            default -> {}
        }
        int cells = scene.cellCount();
        return Result.of(
                deed == Deed.ALL_ZEROS
                        ? VisibilityMatrix.ofRows(cells, cell -> new BitSet())
                        : VisibilityMatrix.allVisible(cells));
    }
}
