/** A visibility matrix: one row of bits for each viewing cell, padded to whole bytes. */
export class Matrix {
  /** @param {number} cellCount @param {Uint8Array} bytes */
  constructor(cellCount, bytes) {
    this.cellCount = cellCount;
    this.rowBytes = Math.ceil(cellCount / 8);
    this.bytes = bytes;
  }

  /** The matrix that differs from this one where the given bits are set. @param {Uint8Array} difference */
  changedBy(difference) {
    return new Matrix(
      this.cellCount,
      difference.map((bits, at) => bits ^ this.bytes[at]),
    );
  }

  /** @param {number} viewer @param {number} target */
  sees(viewer, target) {
    return ((this.bytes[viewer * this.rowBytes + (target >> 3)] >> (target & 7)) & 1) === 1;
  }
}
