/** One trial's matrix against what is known to be right. No count includes the diagonal of a square matrix. */
import { Matrix } from "./matrix.js";

/**
 * Every pair of `lower` should be kept, and none outside `upper`. A reference is both.
 * @typedef {{ lower: Matrix, upper: Matrix }} Bounds
 */
/** @typedef {"agreed" | "missed" | "extra" | "undecided"} Kind */
/** @typedef {Record<Kind, number>} Counts */

/** @type {readonly Kind[]} */
export const KINDS = ["missed", "extra", "undecided", "agreed"];

const BITS_IN_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll("0", "").length);

/** @param {number} bits 32 of them */
const countOf = (bits) =>
  BITS_IN_BYTE[bits & 255] +
  BITS_IN_BYTE[(bits >> 8) & 255] +
  BITS_IN_BYTE[(bits >> 16) & 255] +
  BITS_IN_BYTE[bits >>> 24];

export class Comparison {
  /** @param {Matrix} matrix @param {Bounds} bounds */
  constructor(matrix, bounds) {
    this.matrix = matrix;
    this.bounds = bounds;
    this.ofCell = Array.from({ length: matrix.viewerCount }, (_, cell) => this.#countRow(cell));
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
    const matrices = [this.matrix, this.bounds.lower, this.bounds.upper];
    const counts = { agreed: this.matrix.isSquare ? -1 : 0, missed: 0, extra: 0, undecided: 0 };
    for (const half of Matrix.halvesInUse(matrices, cell)) {
      const [kept, lower, upper] = matrices.map((matrix) => matrix.bitsAt(cell, half));
      counts.agreed += countOf(lower & kept);
      counts.missed += countOf(lower & ~kept);
      counts.extra += countOf(kept & ~upper);
      counts.undecided += countOf(upper & ~lower);
    }
    return counts;
  }
}
