/** The camera that circles the scene from outside. */
/** @import { Geometry } from "../model/scene-model.js" */
import { Box3, MathUtils, PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const FOV_DEGREES = 32;
const ZOOM_PER_KEY = 1.25;
const FROM_SOUTH = new Vector3(0.34, -0.82, 1);
const FROM_EAST = new Vector3(0.82, -0.34, 1);
/** In units: a camera that framed a sliver would show nothing of its surroundings. */
const NEAREST_FRAMING = 200;

export class Orbit {
  camera = new PerspectiveCamera(FOV_DEGREES);
  #controls;
  #unit;

  /** @param {HTMLCanvasElement} canvas @param {Geometry} geometry @param {() => void} onMove */
  constructor(canvas, { box, unit }, onMove) {
    this.#unit = unit;
    this.camera.up.set(0, 0, 1);
    this.camera.position.copy(FROM_SOUTH);
    this.#controls = Object.assign(new OrbitControls(this.camera, canvas), {
      zoomToCursor: true,
      keyPanSpeed: 40,
      keyRotateSpeed: 15,
    });
    this.#controls.listenToKeyEvents(canvas);
    const sceneSize = box.getSize(new Vector3()).length();
    this.#controls.addEventListener("change", () => {
      const distance = this.#controls.getDistance();
      Object.assign(this.camera, { near: distance / 50, far: 2 * (distance + sceneSize) });
      this.camera.updateProjectionMatrix();
      onMove();
    });
    canvas.addEventListener("keydown", (event) => this.#zoom(event));
  }

  /** @param {boolean} enabled */
  set enabled(enabled) {
    this.#controls.enabled = enabled;
  }

  /** The camera's place, and then the point that it circles. */
  get pose() {
    return [...this.camera.position, ...this.#controls.target];
  }

  set pose(numbers) {
    this.camera.position.fromArray(numbers);
    this.camera.lookAt(this.#controls.target.fromArray(numbers, 3));
    // The controls' own update goes through angles, which would change the last digits of the address.
    this.#controls.dispatchEvent({ type: "change" });
  }

  /** Moves just far enough away to show all the points. @param {Vector3[]} points @param {Vector3} [direction] towards the camera */
  frame(points, direction = this.camera.position.clone().sub(this.#controls.target)) {
    const back = direction.clone().normalize();
    const right = new Vector3().crossVectors(this.camera.up, back).normalize();
    const up = new Vector3().crossVectors(back, right);
    const centre = [right, up, back].reduce(
      (sum, axis) => sum.addScaledVector(axis, middleAlong(axis, points)),
      new Vector3(),
    );
    const slope = 0.84 * Math.tan(MathUtils.degToRad(FOV_DEGREES / 2));
    const distance = points.reduce((most, point) => {
      const offset = point.clone().sub(centre);
      return Math.max(
        most,
        offset.dot(back) + Math.max(Math.abs(offset.dot(up)), Math.abs(offset.dot(right)) / this.camera.aspect) / slope,
      );
    }, NEAREST_FRAMING * this.#unit);
    this.#controls.target.copy(centre);
    this.camera.position.copy(centre).addScaledVector(back, distance);
    this.#controls.update();
  }

  /** Lays the longer side across the view. @param {Vector3[]} points */
  overview(points) {
    const size = new Box3().setFromPoints(points).getSize(new Vector3());
    this.frame(points, size.x >= size.y ? FROM_SOUTH : FROM_EAST);
  }

  close() {
    this.#controls.dispose();
  }

  /** @param {KeyboardEvent} event */
  #zoom(event) {
    const steps = { "+": -1, "=": -1, "-": 1 }[event.key];
    if (steps && this.#controls.enabled && !event.ctrlKey && !event.metaKey) {
      this.camera.position.lerp(this.#controls.target, 1 - ZOOM_PER_KEY ** steps);
      this.#controls.update();
    }
  }
}

/** @param {Vector3} axis @param {Vector3[]} points */
function middleAlong(axis, points) {
  const places = points.map((point) => point.dot(axis));
  return places.length === 0
    ? 0
    : (places.reduce((a, b) => Math.min(a, b)) + places.reduce((a, b) => Math.max(a, b))) / 2;
}
