/** Small questions about points, polygons and planes. */
/** @import { Plane, Points } from "../data.js" */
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
