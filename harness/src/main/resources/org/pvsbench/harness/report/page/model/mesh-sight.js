/** Finds the witness that the report carries for a triangle. */
/** @import { MeshLine } from "../data.js" */
/** @import { Explanation } from "./level-sight.js" */

export class MeshSight {
  #lines;

  /** @param {MeshLine[]} lines */
  constructor(lines) {
    this.#lines = lines;
  }

  /** By target. @param {number} viewer */
  linesFrom(viewer) {
    return new Map(this.#lines.filter((line) => line.viewer === viewer).map((line) => [line.triangle, line]));
  }

  /** @param {number} viewer @param {number} target @returns {Explanation | null} */
  explain(viewer, target) {
    const line = this.linesFrom(viewer).get(target);
    return line ? { segment: line.ends, cells: [], portals: [], steps: [] } : null;
  }
}
