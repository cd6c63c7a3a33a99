/** Keeps a heavy scene turning smoothly: while the camera moves, it chooses how much of the scene each frame draws. */

/** A frame that comes sooner than this after the last belongs to the same movement. */
const REST_MILLISECONDS = 400;
const FRAME_MILLISECONDS = 40;
const LEAST_SHARE = 0.005;

export class Pace {
  /** @type {number | null} */
  #lastFrame = null;
  #restTimer = 0;
  #share = 1;
  #onRest;

  /** @param {() => void} onRest should draw the whole scene again */
  constructor(onRest) {
    this.#onRest = onRest;
  }

  /** The share to draw in a frame that the camera's movement calls for. */
  nextShare() {
    const now = performance.now();
    if (this.#lastFrame !== null) {
      const change = Math.min(1.25, FRAME_MILLISECONDS / (now - this.#lastFrame));
      this.#share = Math.min(1, Math.max(LEAST_SHARE, this.#share * change));
    }
    this.#lastFrame = now;
    clearTimeout(this.#restTimer);
    this.#restTimer = window.setTimeout(() => {
      this.#lastFrame = null;
      this.#onRest();
    }, REST_MILLISECONDS);
    return this.#share;
  }

  close() {
    clearTimeout(this.#restTimer);
  }
}
