/** The camera that flies through the scene, upright, as a player's does. */
/** @import { Viewpoint } from "../data.js" */
/** @import { Geometry } from "../model/scene-model.js" */
import { MathUtils, PerspectiveCamera, Vector3 } from "three";

/** As the cameras that measure pixel error. */
const FOV_DEGREES = 90;
const NEAREST_UNITS = 0.25;
const UNITS_PER_SECOND = 320;
const DEGREES_PER_SECOND = 100;
const DEGREES_PER_PIXEL = 0.2;
const UNITS_PER_WHEEL_PIXEL = 0.4;
const STEEPEST_DEGREES = 89.9;
/** The length of a key's first step, and the longest of any, so that a slow frame does not throw the camera. */
const STEP_SECONDS = 0.05;
const KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyE", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

export class Flight {
  enabled = false;
  #yawDegrees = 0;
  #pitchDegrees = 0;
  /** @type {Set<string>} */
  #held = new Set();
  #unit;
  #onMove;

  /** @param {HTMLCanvasElement} canvas @param {Geometry} geometry @param {() => void} onMove */
  constructor(canvas, { box, unit }, onMove) {
    this.camera = new PerspectiveCamera(FOV_DEGREES, 1, NEAREST_UNITS * unit, 4 * box.getSize(new Vector3()).length());
    this.#unit = unit;
    this.#onMove = onMove;
    this.camera.up.set(0, 0, 1);
    canvas.addEventListener("keydown", (event) => this.#press(event));
    canvas.addEventListener("keyup", (event) => this.#held.delete(event.code));
    canvas.addEventListener("blur", () => this.#held.clear());
    canvas.addEventListener("pointermove", (event) => {
      if (this.enabled && event.buttons === 1) {
        this.#turn(DEGREES_PER_PIXEL * event.movementX, DEGREES_PER_PIXEL * event.movementY);
      }
    });
    canvas.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
  }

  get pose() {
    return [...this.camera.position, this.#yawDegrees, this.#pitchDegrees];
  }

  set pose([x, y, z, yawDegrees, pitchDegrees]) {
    this.place({ x, y, z, yawDegrees, pitchDegrees });
  }

  /** @param {Viewpoint} viewpoint */
  place({ x, y, z, yawDegrees, pitchDegrees }) {
    this.camera.position.set(x, y, z);
    this.#turn(yawDegrees - this.#yawDegrees, pitchDegrees - this.#pitchDegrees);
  }

  /** @param {Vector3} eye @param {Vector3} point */
  placeFacing(eye, point) {
    const { x, y, z } = point.clone().sub(eye);
    this.place({
      x: eye.x,
      y: eye.y,
      z: eye.z,
      yawDegrees: MathUtils.radToDeg(Math.atan2(y, x)),
      pitchDegrees: MathUtils.radToDeg(Math.atan2(z, Math.hypot(x, y))),
    });
  }

  close() {
    this.#held.clear();
  }

  #forward() {
    const yaw = MathUtils.degToRad(this.#yawDegrees);
    const pitch = MathUtils.degToRad(this.#pitchDegrees);
    return new Vector3(Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch));
  }

  /** @param {number} yawDegrees @param {number} pitchDegrees */
  #turn(yawDegrees, pitchDegrees) {
    this.#yawDegrees += yawDegrees;
    this.#pitchDegrees = MathUtils.clamp(this.#pitchDegrees + pitchDegrees, -STEEPEST_DEGREES, STEEPEST_DEGREES);
    this.camera.lookAt(this.#forward().add(this.camera.position));
    this.#onMove();
  }

  /** @param {WheelEvent} event */
  #roll(event) {
    if (this.enabled) {
      event.preventDefault();
      this.camera.position.addScaledVector(this.#forward(), -UNITS_PER_WHEEL_PIXEL * this.#unit * event.deltaY);
      this.#onMove();
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.enabled || !KEYS.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    event.preventDefault();
    const wasStill = this.#held.size === 0;
    this.#held.add(event.code);
    if (wasStill) {
      this.#glide(STEP_SECONDS);
    }
  }

  /** Moves for as long as a key is held. @param {number} seconds */
  #glide(seconds) {
    if (this.#held.size === 0) {
      return;
    }
    const axis = (/** @type {string} */ more, /** @type {string} */ less) =>
      seconds * (Number(this.#held.has(more)) - Number(this.#held.has(less)));
    const forward = this.#forward();
    const speed = UNITS_PER_SECOND * this.#unit;
    this.camera.position
      .addScaledVector(forward, speed * axis("KeyW", "KeyS"))
      .addScaledVector(forward.clone().cross(this.camera.up).normalize(), speed * axis("KeyD", "KeyA"))
      .addScaledVector(this.camera.up, speed * axis("KeyE", "KeyQ"));
    this.#turn(DEGREES_PER_SECOND * axis("ArrowLeft", "ArrowRight"), DEGREES_PER_SECOND * axis("ArrowUp", "ArrowDown"));
    const before = performance.now();
    requestAnimationFrame(() => this.#glide(Math.min(STEP_SECONDS, (performance.now() - before) / 1000)));
  }
}
