/** The canvas, its two cameras and what they look at. It draws only when something has changed. */
/** @import { Object3D } from "three" */
/** @import { Geometry } from "../model/scene-model.js" */
import {
  ColorManagement,
  LinearSRGBColorSpace,
  Raycaster,
  Scene,
  Vector2,
  WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { Flight } from "./flight.js";
import { Orbit } from "./orbit.js";
import { Overlay } from "./overlay.js";
import { Pace } from "./pace.js";
import { OUTLINE_LAYER } from "./painted-mesh.js";

// Colours go to the screen as written, so that they match the legend.
ColorManagement.enabled = false;

export class Stage {
  scene = new Scene();
  overlay = new Overlay();
  #renderer = new WebGLRenderer({ antialias: true });
  #resizes = new ResizeObserver(() => this.fit());
  #pendingFrame = 0;
  #pace = new Pace(() => this.redraw());
  #hasMoved = false;
  #subject;
  canvas = this.#renderer.domElement;

  /** @param {Geometry} geometry @param {{ object: Object3D, thinTo?: (share: number) => void }} subject @param {() => void} onMove */
  constructor(geometry, subject, onMove) {
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#subject = subject;
    this.scene.add(this.overlay.object, subject.object);
    const follow = () => {
      this.#hasMoved = true;
      this.redraw();
      onMove();
    };
    this.orbit = new Orbit(this.canvas, geometry, follow);
    this.flight = new Flight(this.canvas, geometry, follow);
    this.orbit.camera.layers.enable(OUTLINE_LAYER);
    this.flight.camera.layers.enable(OUTLINE_LAYER);
    this.#resizes.observe(this.canvas);
  }

  get camera() {
    return this.flight.enabled ? this.flight.camera : this.orbit.camera;
  }

  /** The numbers that place the camera in use. */
  get pose() {
    return (this.flight.enabled ? this.flight : this.orbit).pose;
  }

  set pose(numbers) {
    (this.flight.enabled ? this.flight : this.orbit).pose = numbers;
  }

  /** @param {boolean} flying @param {string} background */
  configure(flying, background) {
    this.flight.enabled = flying;
    this.orbit.enabled = !flying;
    this.#renderer.setClearColor(background);
    this.redraw();
  }

  /** Follows the canvas's size on the page. */
  fit() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width > 0 && height > 0) {
      this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
      for (const camera of [this.orbit.camera, this.flight.camera]) {
        camera.aspect = width / height;
        camera.updateProjectionMatrix();
      }
      this.redraw();
    }
  }

  redraw() {
    this.#pendingFrame ||= requestAnimationFrame(() => {
      this.#pendingFrame = 0;
      this.#draw(this.#hasMoved && this.#subject.thinTo ? this.#pace.nextShare() : 1);
      this.#hasMoved = false;
    });
  }

  /** @param {number} x @param {number} y in pixels from the canvas's top left */
  rayThrough(x, y) {
    const ray = new Raycaster();
    this.camera.updateMatrixWorld();
    ray.setFromCamera(
      new Vector2((2 * x) / this.canvas.clientWidth - 1, 1 - (2 * y) / this.canvas.clientHeight),
      this.camera,
    );
    return ray;
  }

  /** Lends the canvas, drawn at the given width, for the length of the call. @template T @param {number} width @param {(canvas: HTMLCanvasElement) => T} use */
  atWidth(width, use) {
    const { clientWidth, clientHeight } = this.canvas;
    this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, width / clientWidth);
    this.#draw(1);
    const result = use(this.canvas);
    this.fit();
    return result;
  }

  /** RGBA of the square in the middle of the flying camera's view, without outlines or marks. @param {number} size */
  squarePixels(size) {
    const camera = Object.assign(this.flight.camera.clone(), { aspect: 1 });
    camera.layers.disable(OUTLINE_LAYER);
    camera.updateProjectionMatrix();
    const target = new WebGLRenderTarget(size, size);
    const pixels = new Uint8Array(4 * size * size);
    this.#subject.thinTo?.(1);
    this.overlay.object.visible = false;
    this.#renderer.setRenderTarget(target);
    this.#renderer.render(this.scene, camera);
    this.#renderer.readRenderTargetPixels(target, 0, 0, size, size, pixels);
    this.#renderer.setRenderTarget(null);
    this.overlay.object.visible = true;
    target.dispose();
    return pixels;
  }

  close() {
    cancelAnimationFrame(this.#pendingFrame);
    this.#resizes.disconnect();
    this.#pace.close();
    this.orbit.close();
    this.flight.close();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  /** @param {number} share of the subject */
  #draw(share) {
    this.#subject.thinTo?.(share);
    this.overlay.fitLabels(this.camera.fov, this.canvas.clientHeight);
    this.#renderer.render(this.scene, this.camera);
  }
}
