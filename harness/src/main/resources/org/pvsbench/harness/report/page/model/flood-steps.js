/** The separator flood along one chain of portals, step by step, as `textbook-flood` takes it. */
/** @import { Points } from "../data.js" */
import { Plane, Vector3 } from "three";
import { centreOf, cornersOf } from "./polygons.js";

/**
 * @typedef {object} FloodStep
 * @property {Points} source what is left of the chain's first portal
 * @property {Points} pass what is left of the portal before the target
 * @property {Points} target the whole portal
 * @property {{ separator: Points, remainder: Points, targetShare: number }[]} cuts
 * @property {Points} nextSource
 * @property {Points} nextPass
 * @property {number} sourceShare of its area, the share that can see what is left of the target
 */
/** @typedef {{ plane: Plane, edge: Vector3[], corner: Vector3, edgeIsNear: boolean }} Separator */

/** A cut that takes less of the area is not worth a picture. */
const LEAST_SHARE_CUT = 1e-3;

/** @param {Points[]} portals in the order passed @param {number} slack a length that covers their rounding @returns {FloodStep[]} */
export function floodStepsOf(portals, slack) {
  let source = cornersOf(portals[0]);
  let pass = source;
  return portals.slice(1).map((points) => {
    const target = cornersOf(points);
    const forward = cutsOf(target, separatorsOf(source, pass, slack), slack);
    const nextPass = forward.at(-1)?.remainder ?? target;
    const nextSource = cutsOf(source, separatorsOf(nextPass, pass, slack), slack).at(-1)?.remainder ?? source;
    const step = {
      source: flat(source),
      pass: flat(pass),
      target: points,
      cuts: forward.map(({ separator, remainder }) => ({
        separator: flat(sheetOf(separator, centreOf(points))),
        remainder: flat(remainder),
        targetShare: areaOf(remainder) / areaOf(target),
      })),
      nextSource: flat(nextSource),
      nextPass: flat(nextPass),
      sourceShare: areaOf(nextSource) / areaOf(source),
    };
    [source, pass] = [nextSource, nextPass];
    return step;
  });
}

/**
 * The planes through an edge of one polygon and a corner of the other that have `near` behind and `far` in front.
 * @param {Vector3[]} near @param {Vector3[]} far @param {number} slack @returns {Separator[]}
 */
function separatorsOf(near, far, slack) {
  return [true, false].flatMap((edgeIsNear) => {
    const [withEdges, withCorners] = edgeIsNear ? [near, far] : [far, near];
    return withEdges.flatMap((start, index) => {
      const edge = [start, withEdges[(index + 1) % withEdges.length]];
      return withCorners.flatMap((corner) => {
        const through = new Plane().setFromCoplanarPoints(edge[0], edge[1], corner);
        return [through, through.clone().negate()]
          .filter((plane) => separates(plane, near, far, slack))
          .map((plane) => ({ plane, edge, corner, edgeIsNear }));
      });
    });
  });
}

/** @param {Plane} plane @param {Vector3[]} near @param {Vector3[]} far @param {number} slack */
function separates(plane, near, far, slack) {
  const heights = (/** @type {Vector3[]} */ polygon) => polygon.map((point) => plane.distanceToPoint(point));
  const [ofNear, ofFar] = [heights(near), heights(far)];
  const noise = slack / 1000;
  return (
    Math.max(...ofNear) < noise &&
    Math.min(...ofNear) < -slack &&
    Math.min(...ofFar) > -noise &&
    Math.max(...ofFar) > slack
  );
}

/** @param {Vector3[]} polygon @param {Separator[]} separators @param {number} slack */
function cutsOf(polygon, separators, slack) {
  let left = polygon;
  return separators.flatMap((separator) => {
    const remainder = inFrontOf(left, separator.plane, slack);
    if (areaOf(remainder) > (1 - LEAST_SHARE_CUT) * areaOf(left)) {
      return [];
    }
    left = remainder;
    return [{ separator, remainder }];
  });
}

/** @param {Vector3[]} polygon @param {Plane} plane @param {number} slack */
function inFrontOf(polygon, plane, slack) {
  return polygon.flatMap((point, index) => {
    const next = polygon[(index + 1) % polygon.length];
    const [here, there] = [point, next].map((each) => plane.distanceToPoint(each) + slack);
    const crossing = here * there < 0 ? [point.clone().lerp(next, here / (here - there))] : [];
    return here >= 0 ? [point, ...crossing] : crossing;
  });
}

/** A piece of the separator to draw, from the source to about the target. @param {Separator} separator @param {Vector3} target */
function sheetOf({ edge, corner, edgeIsNear }, target) {
  const beyond = (/** @type {Vector3} */ from, /** @type {Vector3} */ through) =>
    through.clone().add(through.clone().sub(from).setLength(through.distanceTo(target)));
  return edgeIsNear
    ? [...edge, ...edge.map((end) => beyond(end, corner))]
    : [corner, ...edge.map((end) => beyond(corner, end))];
}

/** @param {Vector3[]} polygon */
function areaOf(polygon) {
  const spokes = polygon.map((point) => point.clone().sub(polygon[0]));
  return spokes
    .slice(1)
    .reduce((sum, spoke, at) => sum + new Vector3().crossVectors(spokes[at], spoke).length() / 2, 0);
}

/** @param {Vector3[]} polygon */
function flat(polygon) {
  return polygon.flatMap((point) => point.toArray());
}
