/** Measures the player's view as the harness measures pixel error: in a square of 90 degrees, at its resolution. */
/** @import { Stage } from "../scene/stage.js" */

const RESOLUTION = 256;
/** Of 255. Drawn faces and the background are greys, however they are shaded. */
const LEAST_REDNESS = 64;

/** @param {Stage} stage */
export function redShare(stage) {
  const pixels = stage.squarePixels(RESOLUTION);
  let red = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    red += Number(pixels[at] - pixels[at + 1] > LEAST_REDNESS);
  }
  return red / RESOLUTION ** 2;
}
