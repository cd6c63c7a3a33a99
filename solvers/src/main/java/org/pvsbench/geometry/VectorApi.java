package org.pvsbench.geometry;

import java.lang.reflect.Constructor;
import java.util.function.Supplier;

/** Chooses between a kernel that uses the incubating Vector API and its scalar twin. */
public final class VectorApi {
    private VectorApi() {}

    /**
     * The vector kernel if the JVM was started with the Vector API, and else the scalar one.
     *
     * @param vectorName a class in the package of {@code type}. It is compiled apart, and so can only be named in text
     * @param arguments for its one constructor
     */
    public static <T> T fastest(Class<T> type, Supplier<T> scalar, String vectorName, Object... arguments) {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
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
}
