/** Finds the line of sight, and the flood's steps, that the report carries for a pair of cells. */
/** @import { Points, Portal, SightLines, TraceStep } from "../data.js" */
import { cornersOf, heightAbove } from "./geometry.js";

/**
 * A stretch of a line, between two places in its list of cells. It may run backwards.
 * @typedef {{ line: number, from: number, to: number, steps: TraceStep[] }} Stretch
 */
/** @typedef {{ segment: Points, cells: number[], portals: Points[], steps: TraceStep[] }} Explanation */

export class Sight {
  #data;
  #portals;
  #cellsOfLine;

  /** @param {SightLines} data @param {Portal[]} portals */
  constructor(data, portals) {
    this.#data = data;
    this.#portals = portals;
    this.#cellsOfLine = data.lines.map((line) => {
      const cells = [line.firstCell];
      for (const portal of line.portals) {
        const { back, front } = portals[portal];
        cells.push(cells.at(-1) === back ? front : back);
      }
      return cells;
    });
  }

  /** By target. A stretch that has the flood's steps is preferred. @param {number} viewer */
  stretchesFrom(viewer) {
    /** @type {Map<number, Stretch>} */
    const stretches = new Map();
    this.#cellsOfLine.forEach((cells, line) => {
      const from = cells.indexOf(viewer);
      if (from >= 0) {
        cells.forEach((target, to) => stretches.set(target, { line, from, to, steps: [] }));
      }
    });
    for (const { line, from, to, steps } of this.#data.traces) {
      const cells = this.#cellsOfLine[line];
      // A chain's first step goes through its second portal.
      for (let taken = 1; cells[from] === viewer && taken <= steps.length; taken++) {
        const reached = from + Math.sign(to - from) * (taken + 1);
        stretches.set(cells[reached], { line, from, to: reached, steps: steps.slice(0, taken) });
      }
    }
    stretches.delete(viewer);
    return stretches;
  }

  /** @param {Stretch} stretch @returns {Explanation} */
  explain({ line, from, to, steps }) {
    const { ends, portals } = this.#data.lines[line];
    const [start, end] = cornersOf(ends);
    const crossings = portals.map((portal) => {
      const { plane } = this.#portals[portal];
      return heightAbove(plane, start) / (heightAbove(plane, start) - heightAbove(plane, end));
    });
    // Rounded ends can move the crossing of a grazed portal far along the line.
    const limits = [0, ...crossings.map((share) => Math.min(1, Math.max(0, share || 0))), 1];
    const middleOf = (/** @type {number} */ place) =>
      start
        .clone()
        .lerp(end, (limits[place] + limits[place + 1]) / 2)
        .toArray();
    const passed = portals.slice(Math.min(from, to), Math.max(from, to)).map((portal) => this.#portals[portal].points);
    const cells = this.#cellsOfLine[line].slice(Math.min(from, to), Math.max(from, to) + 1);
    return {
      segment: [...middleOf(from), ...middleOf(to)],
      cells,
      portals: from < to ? passed : passed.reverse(),
      steps,
    };
  }
}
