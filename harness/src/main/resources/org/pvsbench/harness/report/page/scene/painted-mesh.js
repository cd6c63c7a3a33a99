/** Many convex polygons in one mesh. Each has an owner, a cell or a face, by which it is coloured or left out. */
/** @import { Points } from "../data.js" */
/** @import { Raycaster } from "three" */
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  FrontSide,
  Group,
  LineSegments,
  Mesh,
  ShaderMaterial,
} from "three";
import { normalOf } from "../model/polygons.js";

/** The layer of the outlines, which a camera can leave out. */
export const OUTLINE_LAYER = 1;

// The GPU culls only triangles that face away, so their outlines are sent out of the view here.
const VERTEX_SHADER = `
  attribute vec3 paint;
  uniform float tone;
  uniform bool culls;
  varying vec3 shaded;
  varying float height;
  void main() {
    float light = dot(normal, normalize(vec3(0.3, 0.55, 0.78)));
    shaded = paint * tone * (0.86 + 0.14 * light);
    height = position.z;
    bool facesAway = culls && dot(normal, cameraPosition - position) < 0.0;
    gl_Position = facesAway ? vec4(2.0, 2.0, 2.0, 1.0) : projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT_SHADER = `
  uniform float alpha;
  uniform float ceiling;
  uniform float haze;
  varying vec3 shaded;
  varying float height;
  void main() {
    if (height > ceiling) discard;
    gl_FragColor = vec4(mix(shaded, vec3(1.0), haze), alpha);
  }`;

export class PaintedMesh {
  object = new Group();
  #polygons;
  #ownerOfVertex;
  #paint;
  #ceiling = { value: Infinity };
  #haze = { value: 0 };
  #fill;
  #outlines;

  /**
   * @param {{ owner: number, points: Points }[]} polygons
   * @param {{ glass?: boolean }} finish glass is translucent and seen from both sides; else only the front is seen
   */
  constructor(polygons, { glass = false } = {}) {
    this.#polygons = polygons;
    this.#ownerOfVertex = polygons.flatMap(({ owner, points }) => Array(points.length / 3).fill(owner));
    const vertices = this.#ownerOfVertex.length;
    this.#paint = new BufferAttribute(new Uint8Array(3 * vertices), 3, true);
    const position = new BufferAttribute(new Float32Array(polygons.flatMap(({ points }) => points)), 3);
    const normal = new BufferAttribute(new Float32Array(polygons.flatMap(({ points }) => normalsOf(points))), 3);
    const geometry = () =>
      new BufferGeometry()
        .setAttribute("position", position)
        .setAttribute("normal", normal)
        .setAttribute("paint", this.#paint)
        .setIndex(new BufferAttribute(new Uint32Array(3 * vertices), 1));

    this.#fill = new Mesh(geometry(), this.#material(glass, { tone: 1, alpha: glass ? 0.09 : 1, culls: false }));
    Object.assign(this.#fill.material, {
      polygonOffset: true,
      polygonOffsetFactor: 1,
      polygonOffsetUnits: 1,
    });
    this.#outlines = new LineSegments(
      geometry(),
      this.#material(glass, { tone: glass ? 1 : 0.84, alpha: glass ? 0.4 : 1, culls: !glass }),
    );
    this.#outlines.layers.set(OUTLINE_LAYER);
    this.object.add(this.#fill, this.#outlines);
  }

  /** @param {(owner: number) => string | null} colourOf as #rrggbb, or null to leave the owner out */
  paint(colourOf) {
    const triangles = /** @type {BufferAttribute} */ (this.#fill.geometry.index);
    const edges = /** @type {BufferAttribute} */ (this.#outlines.geometry.index);
    let first = 0;
    let triangleEnd = 0;
    let edgeEnd = 0;
    for (const { owner, points } of this.#polygons) {
      const size = points.length / 3;
      const colour = colourOf(owner);
      const rgb = colour === null ? 0 : parseInt(colour.slice(1), 16);
      for (let corner = 0; colour !== null && corner < size; corner++) {
        this.#paint.array.set([rgb >> 16, (rgb >> 8) & 255, rgb & 255], 3 * (first + corner));
        edges.setXY(edgeEnd, first + corner, first + ((corner + 1) % size));
        edgeEnd += 2;
        if (corner >= 2) {
          triangles.setXYZ(triangleEnd, first, first + corner - 1, first + corner);
          triangleEnd += 3;
        }
      }
      first += size;
    }
    this.#fill.geometry.setDrawRange(0, triangleEnd);
    this.#outlines.geometry.setDrawRange(0, edgeEnd);
    this.#paint.needsUpdate = triangles.needsUpdate = edges.needsUpdate = true;
  }

  /** Draws this mesh first and then forgets its depth, so that it hides nothing. */
  sendToBack() {
    this.object.renderOrder = -1;
    this.#outlines.renderOrder = 1;
    this.#outlines.onAfterRender = (renderer) => renderer.clearDepth();
  }

  /** @param {number} share of white */
  fade(share) {
    this.#haze.value = share;
  }

  /** @param {number} height */
  cutAbove(height) {
    this.#ceiling.value = height;
  }

  /** The owner of the nearest polygon shown along the ray. @param {Raycaster} ray @returns {number | null} */
  pick(ray) {
    const hit = ray.intersectObject(this.#fill).find(({ point }) => point.z <= this.#ceiling.value);
    return hit?.face ? this.#ownerOfVertex[hit.face.a] : null;
  }

  /** @param {boolean} glass @param {{ tone: number, alpha: number, culls: boolean }} look */
  #material(glass, { tone, alpha, culls }) {
    return new ShaderMaterial({
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: {
        tone: { value: tone },
        alpha: { value: alpha },
        culls: { value: culls },
        ceiling: this.#ceiling,
        haze: this.#haze,
      },
      side: glass ? DoubleSide : FrontSide,
      transparent: glass,
      depthWrite: !glass,
    });
  }
}

/** The polygon's normal, once for each corner. @param {Points} points */
function normalsOf(points) {
  const normal = normalOf(points).toArray();
  return points.map((_, at) => normal[at % 3]);
}
