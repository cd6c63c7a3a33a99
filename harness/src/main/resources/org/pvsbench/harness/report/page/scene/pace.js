/** Keeps a heavy scene turning smoothly: while the camera moves, it chooses how much of the scene each frame draws. */

const REST_MILLISECONDS = 400;
const FRAME_MILLISECONDS = 40;
const GREATEST_GROWTH = 1.25;
const LEAST_SHARE = 0.005;

export class Pace {
  #pendingFrame = 0;
  #restTimer = 0;
  #share = 1;
  #onRest;

  /** @param {() => void} onRest should draw the whole scene again */
  constructor(onRest) {
    this.#onRest = onRest;
  }

  /** The share to draw in a frame that the camera's movement calls for. The wait for the next shows what it cost. */
  nextShare() {
    const start = performance.now();
    clearTimeout(this.#restTimer);
    this.#pendingFrame = requestAnimationFrame(() => {
      const change = Math.min(GREATEST_GROWTH, FRAME_MILLISECONDS / (performance.now() - start));
      this.#share = Math.min(1, Math.max(LEAST_SHARE, this.#share * change));
      // Only now, or one slow frame would pass for a rest.
      clearTimeout(this.#restTimer);
      this.#restTimer = window.setTimeout(this.#onRest, REST_MILLISECONDS);
    });
    return this.#share;
  }

  close() {
    cancelAnimationFrame(this.#pendingFrame);
    clearTimeout(this.#restTimer);
  }
}
