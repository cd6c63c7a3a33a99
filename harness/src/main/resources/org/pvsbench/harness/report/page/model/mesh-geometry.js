/** Questions about a mesh and its view cells. `LevelGeometry` answers the same for a level. */
/** @import { MeshShapes, Points } from "../data.js" */
/** @import { Matrix } from "./matrix.js" */
import { Box3, Vector3 } from "three";
import { boxOf, centreOf, cornersOf } from "./polygons.js";

/** The six sides of a view cell, by the numbers of its corners. */
const SIDES = [
  [0, 2, 3, 1],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 4, 6, 2],
  [1, 3, 7, 5],
];
const MOST_POINTS_FRAMED = 2000;
/** A ground plane or a far backdrop would otherwise leave the rest a speck. */
const SHARE_LEFT_UNFRAMED = 0.02;
/** How many of Quake's units the scene counts as wide, which sets the cameras' pace. */
const WIDTH_IN_UNITS = 3000;

export class MeshGeometry {
  targetNoun = "triangle";
  costNoun = "Triangles";
  canBeEntered = true;

  /** @param {MeshShapes} shapes @param {Float32Array} positions of the vertices @param {Uint32Array} corners three for each triangle */
  constructor(shapes, positions, corners) {
    this.shapes = shapes;
    this.positions = positions;
    this.corners = corners;
    this.targetCount = corners.length / 3;
    this.hulls = shapes.cells.map((xyz) =>
      SIDES.map((side) => side.flatMap((corner) => xyz.slice(3 * corner, 3 * corner + 3))),
    );
    this.box = new Box3().setFromArray(positions).union(boxOf(shapes.cells));
    this.unit = new Box3().setFromPoints(this.overview()).getSize(new Vector3()).length() / WIDTH_IN_UNITS;
  }

  /** @param {number} triangle @returns {Points[]} */
  outlineOf(triangle) {
    const vertices = [...this.corners.subarray(3 * triangle, 3 * triangle + 3)];
    return [vertices.flatMap((vertex) => [...this.positions.subarray(3 * vertex, 3 * vertex + 3)])];
  }

  overview() {
    return [...this.extentOf([...Array(this.targetCount).keys()]), ...this.shapes.cells.flatMap(cornersOf)];
  }

  /** The corners of some of the triangles, less the outermost. @param {number[]} triangles */
  extentOf(triangles) {
    const stride = Math.ceil(triangles.length / MOST_POINTS_FRAMED);
    const points = triangles.flatMap((triangle, at) => (at % stride ? [] : cornersOf(this.outlineOf(triangle)[0])));
    const leftOut = Math.floor(SHARE_LEFT_UNFRAMED * points.length);
    const sorted = [0, 1, 2].map((axis) => Float64Array.from(points, (point) => point.getComponent(axis)).sort());
    const core = new Box3(
      new Vector3(...sorted.map((values) => values[leftOut])),
      new Vector3(...sorted.map((values) => values[values.length - 1 - leftOut])),
    );
    return points.filter((point) => core.containsPoint(point));
  }

  /** @param {number} cell */
  centreOfCell(cell) {
    return centreOf(this.shapes.cells[cell]);
  }

  /** View cells may overlap, so the viewer keeps a camera that it holds. @param {Vector3} point @param {number} viewer */
  cellAt(point, viewer) {
    return [viewer, ...this.hulls.keys()].find((cell) => this.#holds(cell, point)) ?? null;
  }

  /** @param {Matrix} matrix @param {number} viewer */
  costOf(matrix, viewer) {
    return matrix.targetsOf(viewer).length;
  }

  /** With a little slack, or no camera could stand in a flat cell. @param {number} cell @param {Vector3} point */
  #holds(cell, point) {
    const corners = cornersOf(this.shapes.cells[cell]);
    const rest = point.clone().sub(corners[0]);
    for (const edge of [1, 2, 4].map((corner) => corners[corner].sub(corners[0]))) {
      rest.addScaledVector(edge, -Math.min(1, Math.max(0, rest.dot(edge) / edge.lengthSq() || 0)));
    }
    return rest.length() <= this.unit / 10;
  }
}
