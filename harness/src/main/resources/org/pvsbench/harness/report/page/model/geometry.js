/** Questions about a level's shape. */
/** @import { Plane, Points, Shapes } from "../data.js" */
/** @import { Matrix } from "./matrix.js" */
import { Box3, Vector3 } from "three";

/** @param {Points} points */
export function cornersOf(points) {
  return Array.from({ length: points.length / 3 }, (_, corner) => new Vector3().fromArray(points, 3 * corner));
}

/** The mean of the corners, which lies inside a convex shape. @param {Points} points */
export function centreOf(points) {
  const corners = cornersOf(points);
  return corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(Math.max(1, corners.length));
}

/** @param {Points} polygon */
export function normalOf(polygon) {
  const corners = cornersOf(polygon);
  return corners
    .reduce((sum, corner, index) => sum.add(corner.clone().cross(corners[(index + 1) % corners.length])), new Vector3())
    .normalize();
}

/** @param {Points[]} polygons */
export function boxOf(polygons) {
  return new Box3().setFromArray(polygons.flat());
}

/** @param {Plane} plane @param {Vector3} point */
export function heightAbove({ nx, ny, nz, offset }, { x, y, z }) {
  return nx * x + ny * y + nz * z - offset;
}

export class Geometry {
  /** @param {Shapes} shapes */
  constructor(shapes) {
    this.shapes = shapes;
    /** The walls and portals of each cell. */
    this.hulls = shapes.cells.map((cell) => [...cell.walls]);
    for (const { back, front, points } of shapes.portals) {
      this.hulls[back].push(points);
      this.hulls[front].push(points);
    }
    this.box = boxOf(this.hulls.flat());
    this.hasWalls = shapes.cells.some((cell) => cell.walls.length > 0);
    /** The faces that some cell lists: the game draws no others. */
    this.listedFaces = new Set(shapes.cells.flatMap((cell) => cell.faces));
  }

  /** @param {number} cell */
  centreOfCell(cell) {
    return centreOf(this.hulls[cell].flat());
  }

  /** The point's cell, if it has one. @param {Vector3} point */
  cellAt(point) {
    const { tree } = this.shapes;
    if (!tree || !this.box.containsPoint(point)) {
      return null;
    }
    let subtree = tree.root;
    while (subtree >= 0) {
      const node = tree.nodes[subtree];
      subtree = heightAbove(node.plane, point) >= 0 ? node.front : node.back;
    }
    const { cell } = tree.leaves[~subtree];
    return cell < 0 ? null : cell;
  }

  /** What a game would draw for the viewer, before it culls to the frustum. @param {Matrix} matrix @param {number} viewer */
  facesDrawn(matrix, viewer) {
    return new Set(this.shapes.cells.flatMap((cell, target) => (matrix.sees(viewer, target) ? cell.faces : [])));
  }
}
