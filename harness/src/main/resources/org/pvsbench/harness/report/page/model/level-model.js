/** Everything that the 3D view knows of one level, unpacked. */
/** @import { Level, Model, Shapes, SightLines, Trial } from "../data.js" */
/** @import { Bounds } from "./comparison.js" */
import { bytesOf, jsonOf } from "../parts.js";
import { Geometry } from "./geometry.js";
import { Matrix } from "./matrix.js";
import { Sight } from "./sight.js";

/** @typedef {Awaited<ReturnType<typeof loadLevel>>} LevelModel */
/** @typedef {Awaited<ReturnType<LevelModel["loadTrial"]>>} LoadedTrial */

/** @param {Level} level @param {Model} model */
export async function loadLevel(level, model) {
  const shapes = /** @type {Shapes} */ (await jsonOf(model.shapes));
  const reference = Matrix.of(await bytesOf(model.reference));
  const matrixOf = async (/** @type {string} */ part) => reference.changedBy(await bytesOf(part));
  const trials = level.trials.filter((trial) => model.trials[trial.id]);
  /** @type {Bounds | null} */
  const certificate = model.certificate && {
    lower: await matrixOf(model.certificate.lower),
    upper: await matrixOf(model.certificate.upper),
  };
  return {
    level,
    trials,
    geometry: new Geometry(shapes),
    sight: new Sight(/** @type {SightLines} */ (await jsonOf(model.sightLines)), shapes.portals),
    reference: { lower: reference, upper: reference },
    certificate,
    /** The trial of that id, or else a typical one. @param {string | undefined} id */
    async loadTrial(id) {
      const entry = trials.find((trial) => trial.id === id) ?? typicalOf(trials);
      const { matrix, unsampledCells, worstCamera } = model.trials[entry.id];
      return { entry, matrix: await matrixOf(matrix), unsampled: new Set(unsampledCells), worstCamera };
    },
  };
}

/** The median of those that miss something. @param {Trial[]} trials */
function typicalOf(trials) {
  const missedBy = (/** @type {Trial} */ trial) => trial.outcome?.errors.missed.least ?? 0;
  const missing = trials.filter(missedBy).sort((a, b) => missedBy(a) - missedBy(b));
  return missing[missing.length >> 1] ?? trials[0];
}
