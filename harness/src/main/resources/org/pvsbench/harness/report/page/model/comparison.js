/** One trial's matrix against what is known to be right. Every matrix has its diagonal set, and no count includes it. */
/** @import { Matrix } from "./matrix.js" */

/**
 * Every pair of `lower` should be kept, and none outside `upper`. A reference is both.
 * @typedef {{ lower: Matrix, upper: Matrix }} Bounds
 */
/** @typedef {"agreed" | "missed" | "extra" | "undecided"} Kind */
/** @typedef {Record<Kind, number>} Counts */

/** @type {readonly Kind[]} */
export const KINDS = ["missed", "extra", "undecided", "agreed"];

const BITS_IN_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll("0", "").length);

export class Comparison {
  /** @param {Matrix} matrix @param {Bounds} bounds */
  constructor(matrix, bounds) {
    this.matrix = matrix;
    this.bounds = bounds;
    this.ofCell = Array.from({ length: matrix.cellCount }, (_, cell) => this.#countRow(cell));
    const sum = (/** @type {Kind} */ kind) => this.ofCell.reduce((total, counts) => total + counts[kind], 0);
    /** @type {Counts} */
    this.total = { agreed: sum("agreed"), missed: sum("missed"), extra: sum("extra"), undecided: sum("undecided") };
  }

  /** @param {number} viewer @param {number} target @returns {Kind | "hidden"} */
  kindOf(viewer, target) {
    const kept = this.matrix.sees(viewer, target);
    if (this.bounds.lower.sees(viewer, target)) {
      return kept ? "agreed" : "missed";
    }
    if (this.bounds.upper.sees(viewer, target)) {
      return "undecided";
    }
    return kept ? "extra" : "hidden";
  }

  /** The cells that have pairs of the kind, those with most first. @param {Kind} kind */
  cellsWithMost(kind) {
    return [...this.ofCell.keys()]
      .filter((cell) => this.ofCell[cell][kind] > 0)
      .sort((a, b) => this.ofCell[b][kind] - this.ofCell[a][kind]);
  }

  /** @param {number} cell @returns {Counts} */
  #countRow(cell) {
    const { bytes, rowBytes } = this.matrix;
    const counts = { agreed: -1, missed: 0, extra: 0, undecided: 0 };
    for (let at = cell * rowBytes; at < (cell + 1) * rowBytes; at++) {
      const lower = this.bounds.lower.bytes[at];
      const upper = this.bounds.upper.bytes[at];
      counts.agreed += BITS_IN_BYTE[lower & bytes[at]];
      counts.missed += BITS_IN_BYTE[lower & ~bytes[at]];
      counts.extra += BITS_IN_BYTE[bytes[at] & ~upper];
      counts.undecided += BITS_IN_BYTE[upper & ~lower];
    }
    return counts;
  }
}
