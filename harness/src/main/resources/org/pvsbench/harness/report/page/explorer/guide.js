/** Takes the cameras to whatever the user has just asked about. */
/** @import { Points } from "../data.js" */
/** @import { Geometry } from "../model/scene-model.js" */
/** @import { Stage } from "../scene/stage.js" */
/** @import { State } from "./state.js" */
import { Vector3 } from "three";
import { cornersOf, normalOf } from "../model/polygons.js";

const HEADINGS = 24;
/** A bonus for looking the way that the line runs, so that the view does not swing round at every step. */
const FROM_BEHIND = 0.15;

export class Guide {
  #stage;
  #geometry;

  /** @param {Stage} stage @param {Geometry} geometry */
  constructor(stage, geometry) {
    this.#stage = stage;
    this.#geometry = geometry;
  }

  overview() {
    this.#stage.orbit.overview(this.#geometry.overview());
  }

  /** Frames the viewer with all that it does or should see. @param {State} state */
  surroundings({ comparison, cell }) {
    const targets = Object.values(comparison.targetsByKind(cell)).flat();
    this.#stage.orbit.frame([...this.#geometry.extentOf(targets), ...pointsOf(this.#geometry.hulls[cell])]);
  }

  /** Stands in the viewer's cell, and faces the middle of what it misses, or else of what it sees. @param {State} state */
  standInCell({ comparison, cell }) {
    const { missed, agreed } = comparison.targetsByKind(cell);
    const points = this.#geometry.extentOf(missed.length > 0 ? missed : agreed);
    const eye = this.#geometry.centreOfCell(cell);
    const middle = points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length || 1);
    this.#stage.flight.placeFacing(eye, middle.setZ(eye.z));
  }

  /** Looks at the line of sight from the side. @param {State} state */
  question({ explanation, frames, frame, cell, target }) {
    const pair = [...this.#geometry.hulls[cell], ...(target === null ? [] : this.#geometry.outlineOf(target))];
    if (!explanation) {
      this.#stage.orbit.frame(pointsOf(pair));
      return;
    }
    const [start, end] = cornersOf(explanation.segment);
    const step = frame === null ? null : frames[frame].step;
    const windows = step ? [step.source, step.pass, step.target] : explanation.portals;
    this.#stage.orbit.frame(
      pointsOf(step ? windows : [...windows, ...pair]),
      clearestDirection(end.sub(start).normalize(), windows),
    );
  }
}

/** @param {Points[]} polygons */
function pointsOf(polygons) {
  return polygons.flatMap(cornersOf);
}

/** Of some directions from above, that from which neither the line is seen end on nor a polygon edge on. @param {Vector3} line @param {Points[]} polygons */
function clearestDirection(line, polygons) {
  const normals = polygons.map(normalOf);
  const clarityOf = (/** @type {Vector3} */ direction) =>
    line.clone().cross(direction).lengthSq() *
      Math.min(1, ...normals.map((normal) => Math.abs(normal.dot(direction)))) +
    (line.dot(direction) < 0 ? FROM_BEHIND : 0);
  const directions = Array.from({ length: HEADINGS }, (_, index) => (2 * Math.PI * index) / HEADINGS).map((heading) =>
    new Vector3(Math.cos(heading), Math.sin(heading), 0.7).normalize(),
  );
  return directions.reduce((best, direction) => (clarityOf(direction) > clarityOf(best) ? direction : best));
}
