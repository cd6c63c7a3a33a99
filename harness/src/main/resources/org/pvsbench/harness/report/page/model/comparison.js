/** One trial's matrix against what is known to be right. No count includes the diagonal of a square matrix. */
import { listBits, Matrix } from "./matrix.js";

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

  /** Whether the target is the viewer itself, which only a level's can be. @param {number} viewer @param {number | null} target */
  isViewer(viewer, target) {
    return this.matrix.isSquare && viewer === target;
  }

  /** Each in rising order. @param {number} viewer */
  targetsByKind(viewer) {
    /** @type {Record<Kind, number[]>} */
    const targets = { agreed: [], missed: [], extra: [], undecided: [] };
    this.#forEachKind(viewer, (kind, bits, half) => listBits(bits, half, targets[kind]));
    return { ...targets, agreed: targets.agreed.filter((target) => !this.isViewer(viewer, target)) };
  }

  /** @param {number} cell @returns {Counts} */
  #countRow(cell) {
    const counts = { agreed: this.matrix.isSquare ? -1 : 0, missed: 0, extra: 0, undecided: 0 };
    this.#forEachKind(cell, (kind, bits) => (counts[kind] += countOf(bits)));
    return counts;
  }

  /** @param {number} viewer @param {(kind: Kind, bits: number, half: number) => void} visit */
  #forEachKind(viewer, visit) {
    const matrices = [this.matrix, this.bounds.lower, this.bounds.upper];
    for (const half of Matrix.halvesInUse(matrices, viewer)) {
      const [kept, lower, upper] = matrices.map((matrix) => matrix.bitsAt(viewer, half));
      visit("agreed", lower & kept, half);
      visit("missed", lower & ~kept, half);
      visit("extra", kept & ~upper, half);
      visit("undecided", upper & ~lower, half);
    }
  }
}
