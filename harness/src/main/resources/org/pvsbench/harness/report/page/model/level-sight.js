/** Finds the line of sight that the report carries for a pair of cells, and the flood's steps along it. */
/** @import { LevelLine, LevelShapes, Points } from "../data.js" */
/** @import { FloodStep } from "./flood-steps.js" */
import { floodStepsOf } from "./flood-steps.js";
import { cornersOf, heightAbove } from "./polygons.js";

/**
 * A stretch of a line, between two places in its list of cells. It may run backwards.
 * @typedef {{ line: number, from: number, to: number }} Stretch
 */
/** @typedef {{ segment: Points, cells: number[], portals: Points[], steps: FloodStep[] }} Explanation */

/** In units: more than the page's coordinates are rounded by. */
const SLACK = 0.01;

export class LevelSight {
  #lines;
  #shapes;
  #cellsOfLine;

  /** @param {LevelLine[]} lines @param {LevelShapes} shapes */
  constructor(lines, shapes) {
    this.#lines = lines;
    this.#shapes = shapes;
    this.#cellsOfLine = lines.map((line) => {
      const cells = [line.firstCell];
      for (const portal of line.portals) {
        const { back, front } = shapes.portals[portal];
        cells.push(cells.at(-1) === back ? front : back);
      }
      return cells;
    });
  }

  /** By target. @param {number} viewer */
  linesFrom(viewer) {
    /** @type {Map<number, Stretch>} */
    const stretches = new Map();
    this.#cellsOfLine.forEach((cells, line) => {
      const from = cells.indexOf(viewer);
      if (from >= 0) {
        cells.forEach((target, to) => stretches.set(target, { line, from, to }));
      }
    });
    stretches.delete(viewer);
    return stretches;
  }

  /** @param {number} viewer @param {number} target @returns {Explanation | null} */
  explain(viewer, target) {
    const stretch = this.linesFrom(viewer).get(target);
    if (!stretch) {
      return null;
    }
    const { line, from, to } = stretch;
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    const passed = this.#lines[line].portals.slice(first, last).map((portal) => this.#shapes.portals[portal].points);
    const portals = from < to ? passed : passed.reverse();
    return {
      segment: [from, to].flatMap((place) => this.#middleOf(line, place)),
      cells: this.#cellsOfLine[line].slice(first, last + 1),
      portals,
      steps: floodStepsOf(portals, SLACK * this.#shapes.unit),
    };
  }

  /** The middle of the line's way through one of its cells. @param {number} line @param {number} place */
  #middleOf(line, place) {
    const { ends, portals } = this.#lines[line];
    const [start, end] = cornersOf(ends);
    const crossings = portals.map((portal) => {
      const { plane } = this.#shapes.portals[portal];
      return heightAbove(plane, start) / (heightAbove(plane, start) - heightAbove(plane, end));
    });
    // Rounded ends can move the crossing of a grazed portal far along the line.
    const limits = [0, ...crossings.map((share) => Math.min(1, Math.max(0, share || 0))), 1];
    return start.lerp(end, (limits[place] + limits[place + 1]) / 2).toArray();
  }
}
