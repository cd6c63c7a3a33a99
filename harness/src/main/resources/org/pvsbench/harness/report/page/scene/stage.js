/** The canvas, its two cameras and what they look at. It draws only when something has changed. */
/** @import { Box3 } from "three" */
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
import { OUTLINE_LAYER } from "./painted-mesh.js";

// Colours go to the screen as written, so that they match the legend.
ColorManagement.enabled = false;

export class Stage {
  scene = new Scene();
  overlay = new Overlay();
  #renderer = new WebGLRenderer({ antialias: true });
  #resizes = new ResizeObserver(() => this.fit());
  #pendingFrame = 0;
  canvas = this.#renderer.domElement;

  /** @param {Box3} levelBox @param {() => void} onFlight */
  constructor(levelBox, onFlight) {
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.scene.add(this.overlay.object);
    this.orbit = new Orbit(this.canvas, levelBox, () => this.redraw());
    this.flight = new Flight(this.canvas, () => {
      this.redraw();
      onFlight();
    });
    this.orbit.camera.layers.enable(OUTLINE_LAYER);
    this.flight.camera.layers.enable(OUTLINE_LAYER);
    this.#resizes.observe(this.canvas);
  }

  get camera() {
    return this.flight.enabled ? this.flight.camera : this.orbit.camera;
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
      this.#draw();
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
    this.#draw();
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
    this.orbit.close();
    this.flight.close();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #draw() {
    this.overlay.fitLabels(this.camera.fov);
    this.#renderer.render(this.scene, this.camera);
  }
}
