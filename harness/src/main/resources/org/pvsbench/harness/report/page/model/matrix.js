const HEADER_INTS = 5;

/**
 * A matrix of viewers by targets, as the unzipped bytes of a `.pvsz` file. A row lists the 64-bit words that hold a
 * target, each with its place. JavaScript's bit operators take 32 bits, so a row is read here in half words.
 */
class SparseBits {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    const ints = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
    this.viewerCount = ints[2];
    this.isSquare = ints[4] === 1;
    this.starts = new Int32Array(this.viewerCount + 1);
    for (let viewer = 0; viewer < this.viewerCount; viewer++) {
      this.starts[viewer + 1] = this.starts[viewer] + ints[HEADER_INTS + viewer];
    }
    this.places = ints.subarray(HEADER_INTS + this.viewerCount);
    this.halves = this.places.subarray(this.starts[this.viewerCount]);
  }

  /** The bits of the targets from `32 * half` on. @param {number} viewer @param {number} half */
  bitsAt(viewer, half) {
    let low = this.starts[viewer];
    let high = this.starts[viewer + 1] - 1;
    while (low <= high) {
      const middle = (low + high) >> 1;
      if (this.places[middle] === half >> 1) {
        return this.halves[2 * middle + (half & 1)];
      }
      if (this.places[middle] < half >> 1) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return 0;
  }
}

/** Adds to the list the targets that the bits of that half word stand for. @param {number} bits @param {number} half @param {number[]} list */
export function listBits(bits, half, list) {
  for (let rest = bits; rest !== 0; rest &= rest - 1) {
    list.push(32 * half + 31 - Math.clz32(rest & -rest));
  }
}

/** Which viewer sees which target. In a square matrix each viewer sees itself. */
export class Matrix {
  /** @param {SparseBits[]} layers a pair is visible if an odd number of them have it */
  constructor(layers) {
    this.layers = layers;
    this.viewerCount = layers[0].viewerCount;
    this.isSquare = layers[0].isSquare;
  }

  /** @param {Uint8Array} bytes */
  static of(bytes) {
    return new Matrix([new SparseBits(bytes)]);
  }

  /** The matrix that differs from this one in the given pairs. @param {Uint8Array} difference */
  changedBy(difference) {
    return new Matrix([...this.layers, new SparseBits(difference)]);
  }

  /** @param {number} viewer @param {number} target */
  sees(viewer, target) {
    return ((this.bitsAt(viewer, target >> 5) >> (target & 31)) & 1) === 1;
  }

  /** The bits of the targets from `32 * half` on. @param {number} viewer @param {number} half */
  bitsAt(viewer, half) {
    let bits = 0;
    for (const layer of this.layers) {
      bits ^= layer.bitsAt(viewer, half);
    }
    return this.isSquare && half === viewer >> 5 ? bits | (1 << (viewer & 31)) : bits;
  }

  /** In rising order. @param {number} viewer */
  targetsOf(viewer) {
    /** @type {number[]} */
    const targets = [];
    for (const half of Matrix.halvesInUse([this], viewer)) {
      listBits(this.bitsAt(viewer, half), half, targets);
    }
    return targets;
  }

  /** In rising order, each `half` for which one of the matrices may have bits. @param {Matrix[]} matrices @param {number} viewer */
  static halvesInUse(matrices, viewer) {
    const layers = new Set(matrices.flatMap((matrix) => matrix.layers));
    const places = [...layers].flatMap(({ places, starts }) => [
      ...places.subarray(starts[viewer], starts[viewer + 1]),
    ]);
    return [...new Set(places)].sort((a, b) => a - b).flatMap((place) => [2 * place, 2 * place + 1]);
  }
}
