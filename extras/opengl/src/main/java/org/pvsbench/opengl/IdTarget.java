package org.pvsbench.opengl;

import org.lwjgl.opengl.GL45C;

/** The pictures that the device draws into: one of numbers, and one of depth. */
final class IdTarget {
    /** All bits set: no number in a pixel. */
    static final int NOTHING = -1;

    private IdTarget() {}

    /** Makes both and draws into them from now on. Returns the texture of numbers. */
    static int bind(int width, int height) {
        GL45C.glBindFramebuffer(GL45C.GL_FRAMEBUFFER, GL45C.glGenFramebuffers());
        attach(GL45C.GL_DEPTH_ATTACHMENT, GL45C.GL_DEPTH_COMPONENT32F, width, height);
        // Depth falls from 1 to 0 with distance, which keeps a float's precision at every range.
        GL45C.glClipControl(GL45C.GL_LOWER_LEFT, GL45C.GL_ZERO_TO_ONE);
        GL45C.glDepthFunc(GL45C.GL_GEQUAL);
        GL45C.glEnable(GL45C.GL_DEPTH_TEST);
        return attach(GL45C.GL_COLOR_ATTACHMENT0, GL45C.GL_R32UI, width, height);
    }

    static void clear() {
        GL45C.glClearBufferuiv(GL45C.GL_COLOR, 0, new int[] {NOTHING, NOTHING, NOTHING, NOTHING});
        GL45C.glClearBufferfv(GL45C.GL_DEPTH, 0, new float[] {0});
    }

    private static int attach(int attachment, int format, int width, int height) {
        int texture = GL45C.glCreateTextures(GL45C.GL_TEXTURE_2D);
        GL45C.glTextureStorage2D(texture, 1, format, width, height);
        GL45C.glFramebufferTexture(GL45C.GL_FRAMEBUFFER, attachment, texture, 0);
        return texture;
    }
}
