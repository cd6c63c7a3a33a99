/** Takes the cameras to whatever the user has just asked about. */
/** @import { Points } from "../data.js" */
/** @import { Geometry } from "../model/geometry.js" */
/** @import { Stage } from "../scene/stage.js" */
/** @import { State } from "./state.js" */
import { Vector3 } from "three";
import { cornersOf } from "../model/geometry.js";

export class Guide {
  #stage;
  #geometry;

  /** @param {Stage} stage @param {Geometry} geometry */
  constructor(stage, geometry) {
    this.#stage = stage;
    this.#geometry = geometry;
  }

  overview() {
    const { hulls, shapes } = this.#geometry;
    this.#stage.orbit.overview(pointsOf(hulls.filter((_, cell) => !shapes.cells[cell].sky).flat()));
  }

  /** Frames the viewer with all that it does or should see. @param {State} state */
  surroundings({ comparison, cell }) {
    this.#stage.orbit.frame(
      pointsOf(this.#geometry.hulls.filter((_, target) => comparison.kindOf(cell, target) !== "hidden").flat()),
    );
  }

  /** Stands in the viewer's cell, and faces the middle of what it misses, or else of what it sees. @param {State} state */
  standInCell({ comparison, cell }) {
    const kind = comparison.ofCell[cell].missed > 0 ? "missed" : "agreed";
    const centres = [...this.#geometry.hulls.keys()]
      .filter((target) => comparison.kindOf(cell, target) === kind)
      .map((target) => this.#geometry.centreOfCell(target));
    const eye = this.#geometry.centreOfCell(cell);
    const middle = centres.reduce((sum, centre) => sum.add(centre), new Vector3()).divideScalar(centres.length);
    this.#stage.flight.placeFacing(eye, middle.setZ(eye.z));
  }

  /** Looks along the line of sight, or at it from above and one side, where no portal is seen edge on. @param {State} state */
  question({ explanation, frames, frame, flying, cell, target }) {
    const { hulls } = this.#geometry;
    const pair = [...hulls[cell], ...hulls[target ?? cell]];
    if (!explanation) {
      this.#stage.orbit.frame(pointsOf(pair));
      return;
    }
    const [start, end] = cornersOf(explanation.segment);
    if (flying) {
      this.#stage.flight.placeFacing(start, end);
    }
    const heading = Math.atan2(end.y - start.y, end.x - start.x) - 0.72 * Math.PI;
    const step = frame === null ? null : frames[frame].step;
    const shown = step ? [step.source, step.pass, step.target] : [...explanation.portals, ...pair];
    this.#stage.orbit.frame(pointsOf(shown), new Vector3(Math.cos(heading), Math.sin(heading), 0.85));
  }
}

/** @param {Points[]} polygons */
function pointsOf(polygons) {
  return polygons.flatMap(cornersOf);
}
