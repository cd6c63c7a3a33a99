package org.pvsbench.screen;

/**
 * What one way of culling leaves to be drawn.
 *
 * @param facesPerFrame the mean number handed to the rasterizer, whichever way they face
 * @param overdraw the mean number of those faces that cover a pixel with their front, before any depth test
 * @param framesWithMissing the frames in which some pixel's nearest face is culled
 */
public record DrawCost(double facesPerFrame, double overdraw, int framesWithMissing) {}
