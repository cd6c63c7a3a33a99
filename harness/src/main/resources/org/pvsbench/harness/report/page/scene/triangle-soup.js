/**
 * Up to millions of triangles, in a few colours. They share one buffer of vertices, and each colour lists its triangles
 * from the largest to the smallest, so that the first of each list still show the scene's shape.
 */
/** @import { MeshGeometry } from "../model/mesh-geometry.js" */
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  FrontSide,
  Mesh,
  Ray,
  ShaderMaterial,
  Triangle,
  Vector3,
} from "three";

const VERTEX_SHADER = `
  varying vec3 place;
  void main() {
    place = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT_SHADER = `
  uniform vec3 paint;
  uniform float ceiling;
  varying vec3 place;
  void main() {
    vec3 normal = normalize(cross(normalize(dFdx(place)), normalize(dFdy(place))));
    if (place.z > ceiling) discard;
    float light = dot(normal, normalize(vec3(0.3, 0.55, 0.78)));
    gl_FragColor = vec4(paint * clamp(0.78 + 0.22 * light, 0.5, 1.0), 1.0);
  }`;

/** Triangles are ranked by the exponent and the first few bits of their area as a float. */
const AREA_SHIFT = 20;

export class TriangleSoup {
  #geometry;
  #bySize;
  #indices;
  #ceiling = { value: Infinity };
  #triangle = new Triangle();
  /** For each colour, the ranks of its triangles by size. @type {Uint32Array[]} */
  #ranks = [];
  /** @type {Map<string, ShaderMaterial>} */
  #materials = new Map();

  /** @param {MeshGeometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
    this.#bySize = this.#rankedBySize();
    this.#indices = new BufferAttribute(new Uint32Array(geometry.corners.length), 1);
    const buffers = new BufferGeometry().setAttribute("position", new BufferAttribute(geometry.positions, 3));
    /** @type {Mesh<BufferGeometry, ShaderMaterial[]>} */
    this.object = new Mesh(buffers.setIndex(this.#indices), []);
  }

  /**
   * Where two triangles lie at one place, the colour that comes first wins.
   * @param {{ colour: string, triangles: number[] }[]} groups @param {string} rest the colour of all other triangles
   */
  paint(groups, rest) {
    const { corners, targetCount } = this.#geometry;
    const groupOf = new Uint8Array(targetCount).fill(groups.length);
    groups.forEach(({ triangles }, group) => triangles.forEach((triangle) => (groupOf[triangle] = group)));
    const colours = [...groups.map(({ colour }) => colour), rest];
    const ranks = new Uint32Array(targetCount);
    let end = 0;
    this.#ranks = colours.map((_, group) => {
      const start = end;
      for (let rank = 0; rank < targetCount; rank++) {
        const triangle = this.#bySize[rank];
        if (groupOf[triangle] === group) {
          this.#indices.setXYZ(3 * end, corners[3 * triangle], corners[3 * triangle + 1], corners[3 * triangle + 2]);
          ranks[end++] = rank;
        }
      }
      return ranks.subarray(start, end);
    });
    this.#indices.needsUpdate = true;
    this.object.material = colours.map((colour, group) => this.#material(colour, group));
    this.thinTo(1);
  }

  /** Draws only that share of the triangles, the largest. @param {number} share */
  thinTo(share) {
    this.object.geometry.clearGroups();
    this.#ranks.forEach((ranks, group) => {
      const start = ranks.byteOffset / ranks.BYTES_PER_ELEMENT;
      this.object.geometry.addGroup(3 * start, 3 * countBelow(ranks, share * this.#bySize.length), group);
    });
  }

  /** @param {number} height */
  cutAbove(height) {
    this.#ceiling.value = height;
  }

  /** The nearest triangle shown along the ray. @param {Ray} ray */
  pick(ray) {
    return this.#nearest(ray, this.#ceiling.value)?.triangle ?? null;
  }

  /** The height of the first triangle above the point, if there is one. @param {Vector3} point */
  heightAbove(point) {
    const hit = this.#nearest(new Ray(point, new Vector3(0, 0, 1)), Infinity);
    return hit && point.z + hit.distance;
  }

  /** @param {Ray} ray @param {number} ceiling */
  #nearest(ray, ceiling) {
    const point = new Vector3();
    let nearest = null;
    for (let triangle = 0; triangle < this.#geometry.targetCount; triangle++) {
      const { a, b, c } = this.#load(triangle);
      if (ray.intersectTriangle(a, b, c, false, point) && point.z <= ceiling) {
        const distance = point.distanceTo(ray.origin);
        nearest = nearest && nearest.distance <= distance ? nearest : { triangle, distance };
      }
    }
    return nearest;
  }

  /** A counting sort, since comparing a million areas would take seconds. */
  #rankedBySize() {
    const areas = new Float32Array(this.#geometry.targetCount).map((_, triangle) => this.#load(triangle).getArea());
    const keys = new Uint32Array(areas.buffer).map((bits) => ~bits >>> AREA_SHIFT);
    const starts = new Uint32Array(2 ** (32 - AREA_SHIFT) + 1);
    keys.forEach((key) => starts[key + 1]++);
    for (let key = 1; key < starts.length; key++) {
      starts[key] += starts[key - 1];
    }
    const ranked = new Uint32Array(keys.length);
    keys.forEach((key, triangle) => (ranked[starts[key]++] = triangle));
    return ranked;
  }

  /** @param {number} triangle */
  #load(triangle) {
    const { positions, corners } = this.#geometry;
    this.#triangle.a.fromArray(positions, 3 * corners[3 * triangle]);
    this.#triangle.b.fromArray(positions, 3 * corners[3 * triangle + 1]);
    this.#triangle.c.fromArray(positions, 3 * corners[3 * triangle + 2]);
    return this.#triangle;
  }

  /** @param {string} colour @param {number} group */
  #material(colour, group) {
    const material =
      this.#materials.get(colour) ??
      new ShaderMaterial({
        vertexShader: VERTEX_SHADER,
        fragmentShader: FRAGMENT_SHADER,
        uniforms: { paint: { value: new Color(colour) }, ceiling: this.#ceiling },
        side: this.#geometry.shapes.cullsBackFaces ? FrontSide : DoubleSide,
        polygonOffset: true,
      });
    this.#materials.set(colour, material);
    return Object.assign(material, { polygonOffsetUnits: 4 * group });
  }
}

/** @param {Uint32Array} rising @param {number} limit */
function countBelow(rising, limit) {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = rising[middle] < limit ? [middle + 1, high] : [low, middle];
  }
  return low;
}
