/** Everything that the 3D view knows of one level or mesh, unpacked. */
/** @import { Level, LevelLine, LevelShapes, MeshLine, MeshShapes, Model, Trial } from "../data.js" */
/** @import { Bounds } from "./comparison.js" */
import { bytesOf, jsonOf } from "../parts.js";
import { UnknownAddress } from "../route.js";
import { LevelGeometry } from "./level-geometry.js";
import { LevelSight } from "./level-sight.js";
import { Matrix } from "./matrix.js";
import { MeshGeometry } from "./mesh-geometry.js";
import { MeshSight } from "./mesh-sight.js";

/** @typedef {Awaited<ReturnType<typeof loadScene>>} SceneModel */
/** @typedef {Awaited<ReturnType<SceneModel["loadTrial"]>>} LoadedTrial */
/** @typedef {LevelGeometry | MeshGeometry} Geometry */

/** @param {Level} level @param {Model} model */
export async function loadScene(level, model) {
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
    ...(await shapeOf(model)),
    reference: { lower: reference, upper: reference },
    certificate,
    /** The trial of that id, or a typical one if none is named. @param {string | undefined} id */
    async loadTrial(id) {
      const entry = id ? trials.find((trial) => trial.id === id) : typicalOf(trials);
      if (!entry) {
        throw new UnknownAddress(`matrix of ${level.stored.name} for the trial`, id ?? "");
      }
      const { matrix, unsampledCells, worstCamera } = model.trials[entry.id];
      return { entry, matrix: await matrixOf(matrix), unsampled: new Set(unsampledCells), worstCamera };
    },
  };
}

/** @param {Model} model @returns {Promise<{ geometry: Geometry, sight: LevelSight | MeshSight }>} */
async function shapeOf(model) {
  const shapes = /** @type {LevelShapes | MeshShapes} */ (await jsonOf(model.shapes));
  const lines = await jsonOf(model.sightLines);
  if ("portals" in shapes) {
    return { geometry: new LevelGeometry(shapes), sight: new LevelSight(/** @type {LevelLine[]} */ (lines), shapes) };
  }
  const positions = new Float32Array((await bytesOf(shapes.positions)).buffer);
  const corners = new Uint32Array((await bytesOf(shapes.corners)).buffer);
  // Each vertex's number is stored as its difference from the one before, which compresses far better.
  for (let at = 1; at < corners.length; at++) {
    corners[at] += corners[at - 1];
  }
  return {
    geometry: new MeshGeometry(shapes, positions, corners),
    sight: new MeshSight(/** @type {MeshLine[]} */ (lines)),
  };
}

/** The median of those that miss something. @param {Trial[]} trials */
function typicalOf(trials) {
  const missedBy = (/** @type {Trial} */ trial) => trial.outcome?.errors.missed.least ?? 0;
  const missing = trials.filter(missedBy).sort((a, b) => missedBy(a) - missedBy(b));
  return missing[missing.length >> 1] ?? trials[0];
}
