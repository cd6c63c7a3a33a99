package org.pvsbench.opengl;

import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.function.Supplier;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL45C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Configuration;
import org.pvsbench.io.BadInputException;

/** An OpenGL 4.5 context without a window, which threads use in turn. Closing it frees all that was made in it. */
final class Device implements AutoCloseable {
    private static final int MOST_DEVICES = 32;
    private static final int[] VERSION_4_5 = {
        EGL15.EGL_CONTEXT_MAJOR_VERSION, 4, EGL15.EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE
    };
    private static final int[] WITHOUT_WINDOW = {
        EGL15.EGL_SURFACE_TYPE, EGL15.EGL_PBUFFER_BIT, EGL15.EGL_RENDERABLE_TYPE, EGL15.EGL_OPENGL_BIT, EGL_NONE
    };

    private static boolean functionsLoaded;

    private final long display;
    private final long context;
    private final GLCapabilities capabilities;

    private Device(long display, long context) {
        this.display = display;
        this.context = context;
        makeCurrent(context);
        capabilities = GL.createCapabilities();
        makeCurrent(EGL_NO_CONTEXT);
    }

    /** On the first device that can. EGL lists graphics cards before Mesa's software renderer. */
    static synchronized Device open() {
        loadFunctions();
        if (EGL.getCapabilities().eglQueryDevicesEXT == NULL) {
            throw noContext("EGL has no driver");
        }
        PointerBuffer devices = BufferUtils.createPointerBuffer(MOST_DEVICES);
        int[] count = {0};
        EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
        for (int i = 0; i < count[0]; i++) {
            long display = EXTPlatformBase.eglGetPlatformDisplayEXT(
                    EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, devices.get(i), new int[] {EGL_NONE});
            long context = display == EGL_NO_DISPLAY ? EGL_NO_CONTEXT : createContext(display);
            if (context != EGL_NO_CONTEXT) {
                return new Device(display, context);
            }
        }
        throw noContext("none of the " + count[0] + " devices that EGL lists offers OpenGL 4.5");
    }

    private static long createContext(long display) {
        PointerBuffer config = BufferUtils.createPointerBuffer(1);
        int[] count = {0};
        boolean ready = EGL15.eglInitialize(display, new int[1], new int[1])
                && EGL15.eglBindAPI(EGL15.EGL_OPENGL_API)
                && EGL15.eglChooseConfig(display, WITHOUT_WINDOW, config, count)
                && count[0] > 0;
        return ready ? EGL15.eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, VERSION_4_5) : EGL_NO_CONTEXT;
    }

    /** Through EGL, since LWJGL would otherwise ask for the libraries of a window system. */
    private static void loadFunctions() {
        if (functionsLoaded) {
            return;
        }
        try {
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            GL.create(EGL.getFunctionProvider());
            functionsLoaded = true;
        } catch (LinkageError e) {
            throw noContext("a native library did not load (" + e.getMessage() + ")");
        }
    }

    private static BadInputException noContext(String cause) {
        return new BadInputException(
                "there is no OpenGL context: " + cause
                        + ". This generator needs Linux with EGL and a graphics driver, or Mesa for software rendering (Debian: libegl1 libegl-mesa0 libgl1-mesa-dri)");
    }

    String renderer() {
        return call(() -> GL45C.glGetString(GL45C.GL_RENDERER) + ", OpenGL " + GL45C.glGetString(GL45C.GL_VERSION));
    }

    /** OpenGL only notes its errors, and work that failed would look like a level in which nothing is seen. */
    synchronized <T> T call(Supplier<T> work) {
        makeCurrent(context);
        GL.setCapabilities(capabilities);
        try {
            T result = work.get();
            int error = GL45C.glGetError();
            if (error != GL45C.GL_NO_ERROR) {
                throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
            }
            return result;
        } finally {
            GL.setCapabilities(null);
            makeCurrent(EGL_NO_CONTEXT);
        }
    }

    private void makeCurrent(long current) {
        if (!EGL15.eglBindAPI(EGL15.EGL_OPENGL_API)
                || !EGL15.eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, current)) {
            throw new IllegalStateException("EGL error 0x" + Integer.toHexString(EGL15.eglGetError()));
        }
    }

    @Override
    public synchronized void close() {
        EGL15.eglDestroyContext(display, context);
    }
}
