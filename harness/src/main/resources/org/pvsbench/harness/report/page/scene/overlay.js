/** Marks drawn on top of the level, in the order added, so that no wall hides them. */
/** @import { Points } from "../data.js" */
/** @import { Material, Vector3 } from "three" */
import {
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  Points as Dots,
  PointsMaterial,
  Float32BufferAttribute,
  Sprite,
  SpriteMaterial,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { el } from "../dom.js";
import { cornersOf } from "../model/polygons.js";

const ON_TOP = { transparent: true, depthTest: false, depthWrite: false };
const LABEL_PIXELS = 96;
/** On the screen, in CSS pixels. */
const LABEL_HEIGHT = 24;
const DOT_WIDTH = 2.5;

export class Overlay {
  object = new Group();
  /** @type {{ dispose: () => void }[]} */
  #resources = [];
  /** Kept from one drawing to the next, since a material that is disposed of must be compiled again. @type {Map<string, Material>} */
  #materials = new Map();
  /** @type {Sprite[]} */
  #labels = [];

  clear() {
    this.#resources.splice(0).forEach((resource) => resource.dispose());
    this.#labels = [];
    this.object.clear();
  }

  /** @param {Points[]} polygons @param {string} colour @param {{ opacity: number, width: number }} style */
  polygons(polygons, colour, { opacity, width }) {
    const outlines = polygons.map(cornersOf);
    const triangles = outlines.flatMap((corners) =>
      corners.slice(2).flatMap((corner, index) => [corners[0], corners[index + 1], corner]),
    );
    const material = this.#material(
      `fill ${colour} ${opacity}`,
      () => new MeshBasicMaterial({ ...ON_TOP, color: colour, opacity, side: DoubleSide, forceSinglePass: true }),
    );
    this.#add(new Mesh(new BufferGeometry().setFromPoints(triangles), material));
    const edges = outlines.flatMap((corners) =>
      corners.flatMap((corner, index) => [...corner, ...corners[(index + 1) % corners.length]]),
    );
    this.segments(edges, colour, width);
  }

  /** @param {Points} ends two points for each segment @param {string} colour @param {number} width in pixels */
  segments(ends, colour, width) {
    if (ends.length > 0) {
      const material = this.#material(
        `line ${colour} ${width}`,
        () => new LineMaterial({ ...ON_TOP, color: colour, linewidth: width }),
      );
      this.#add(new LineSegments2(new LineSegmentsGeometry().setPositions(ends), material));
    }
  }

  /** @param {Points} points @param {string} colour */
  dots(points, colour) {
    const material = this.#material(
      `dots ${colour}`,
      () => new PointsMaterial({ ...ON_TOP, color: colour, size: DOT_WIDTH, sizeAttenuation: false }),
    );
    this.#add(new Dots(new BufferGeometry().setAttribute("position", new Float32BufferAttribute(points, 3)), material));
  }

  /** @param {string} text @param {Vector3} point @param {string} colour of its border @param {number} rise in its own heights */
  label(text, point, colour, rise = 1) {
    const canvas = labelCanvas(text, colour);
    const map = new CanvasTexture(canvas);
    const sprite = new Sprite(new SpriteMaterial({ ...ON_TOP, map, sizeAttenuation: false }));
    sprite.position.copy(point);
    sprite.center.set(0.5, 0.5 - rise);
    sprite.userData.aspect = canvas.width / canvas.height;
    sprite.renderOrder = Number.MAX_SAFE_INTEGER;
    this.#resources.push(map);
    this.#labels.push(sprite);
    this.object.add(sprite);
  }

  /** Keeps the labels' size on the screen, whatever the lens and the window. @param {number} fovDegrees @param {number} viewHeight in CSS pixels */
  fitLabels(fovDegrees, viewHeight) {
    const height = 2 * (LABEL_HEIGHT / viewHeight) * Math.tan((fovDegrees * Math.PI) / 360);
    this.#labels.forEach((label) => label.scale.set(height * label.userData.aspect, height, 1));
  }

  /** @param {Mesh | Dots} mesh */
  #add(mesh) {
    mesh.renderOrder = this.object.children.length + 1;
    this.#resources.push(mesh.geometry);
    this.object.add(mesh);
  }

  /** @template {Material} M @param {string} key @param {() => M} make */
  #material(key, make) {
    const material = /** @type {M | undefined} */ (this.#materials.get(key)) ?? make();
    this.#materials.set(key, material);
    return material;
  }
}

/** @param {string} text @param {string} colour */
function labelCanvas(text, colour) {
  const font = `600 ${0.56 * LABEL_PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
  const border = LABEL_PIXELS / 12;
  const canvas = el("canvas", { height: LABEL_PIXELS });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.font = font;
  canvas.width = pen.measureText(text).width + 0.7 * LABEL_PIXELS;
  Object.assign(pen, {
    font,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: "#fff",
    strokeStyle: colour,
    lineWidth: border,
  });
  pen.roundRect(border / 2, border / 2, canvas.width - border, canvas.height - border, 3 * border);
  pen.fill();
  pen.stroke();
  pen.fillStyle = "#16181d";
  pen.fillText(text, canvas.width / 2, 0.53 * canvas.height);
  return canvas;
}
