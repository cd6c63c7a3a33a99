package org.pvsbench.screen;

import java.util.Optional;

/**
 * The share, from 0 to 1, of a picture's pixels whose nearest face the PVS would not draw.
 *
 * @param mean over all cameras
 * @param worst the first camera with the maximum; empty if no pixel is wrong
 */
public record PixelError(double mean, double max, Optional<Camera> worst) {}
