package org.pvsbench.geometry;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.util.function.Supplier;

/** Chooses between a kernel that uses the incubating Vector API and its scalar twin. */
public final class VectorApi {
    private static final String MODULE = "jdk.incubator.vector";
    private static final String LOADER_PACKAGE = "jdk.internal.module";
    private static final boolean IS_LOADED = load();

    private VectorApi() {}

    /**
     * The vector kernel if the JVM has the Vector API or may load it, and else the scalar one.
     *
     * @param vectorName a class in the package of {@code type}. It is compiled apart, and so can only be named in text
     * @param arguments for its one constructor
     */
    public static <T> T fastest(Class<T> type, Supplier<T> scalar, String vectorName, Object... arguments) {
        if (!IS_LOADED) {
            return scalar.get();
        }
        try {
            Constructor<?> constructor =
                    Class.forName(type.getPackageName() + "." + vectorName).getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return type.cast(constructor.newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(vectorName + " is missing from this build", e);
        }
    }

    /**
     * A JVM that starts with {@code --add-modules} prints a warning, whether or not a command will use the module. So the
     * launchers export the JDK's own module loader to us instead, and it is loaded here, when a kernel is first needed.
     */
    private static boolean load() {
        if (ModuleLayer.boot().findModule(MODULE).isPresent()) {
            return true;
        }
        if (!Object.class.getModule().isExported(LOADER_PACKAGE, VectorApi.class.getModule())
                || !hasOptimisingCompiler()) {
            return false;
        }
        try {
            Class.forName(LOADER_PACKAGE + ".Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, MODULE);
            return true;
        } catch (ReflectiveOperationException notInThisJdk) {
            return false;
        }
    }

    /** Only that compiler turns vectors into instructions. Without it they are many times slower than scalars. */
    private static boolean hasOptimisingCompiler() {
        try {
            HotSpotDiagnosticMXBean jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return jvm.getVMOption("UseCompiler").getValue().equals("true")
                    && jvm.getVMOption("TieredStopAtLevel").getValue().equals("4");
        } catch (IllegalArgumentException notHotSpot) {
            return false;
        }
    }
}
