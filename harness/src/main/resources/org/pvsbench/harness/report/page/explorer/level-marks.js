/** Draws what goes on top of the level: the chosen cells, the line of sight and the flood's polygons. */
/** @import { Points } from "../data.js" */
/** @import { LevelGeometry } from "../model/level-geometry.js" */
/** @import { Overlay } from "../scene/overlay.js" */
/** @import { Frame } from "./flood-frames.js" */
/** @import { State } from "./state.js" */
import { boxOf, centreOf } from "../model/polygons.js";
import { CELLS, FLOOD, PORTAL } from "../scene/palette.js";

const FAINT = { opacity: 0.06, width: 1 };
const LIGHT = { opacity: 0.16, width: 1.5 };
const BOLD = { opacity: 0.55, width: 2.5 };

/** @param {Overlay} overlay @param {LevelGeometry} geometry @param {State} state */
export function drawMarks(overlay, geometry, state) {
  const { cell, target, explanation, frame } = state;
  /** @param {number} marked @param {string} colour */
  const markCell = (marked, colour) => {
    overlay.polygons(geometry.hulls[marked], colour, { opacity: 0.08, width: 1.5 });
    overlay.label(`cell ${marked}`, endOf(geometry.hulls[marked].flat(), 1), colour);
  };

  overlay.clear();
  if (frame === null && !state.flying) {
    markCell(cell, CELLS.viewer);
  }
  if (frame === null && target !== null) {
    const kind = state.comparison.kindOf(cell, target);
    markCell(target, kind === "hidden" ? CELLS.viewer : CELLS[kind]);
  }
  if (explanation) {
    overlay.polygons(explanation.portals, PORTAL, frame === null ? LIGHT : { ...FAINT, opacity: 0 });
    if (frame !== null) {
      drawFrame(overlay, state.frames[frame]);
    }
    overlay.segments(explanation.segment, FLOOD.line, frame === null ? 3 : 1.5);
  }
}

/** @param {Overlay} overlay @param {Frame} frame */
function drawFrame(overlay, { step, source, target, separators }) {
  overlay.polygons(separators.slice(0, -1), FLOOD.separator, FAINT);
  overlay.polygons(separators.slice(-1), FLOOD.separator, { opacity: 0.3, width: 2 });
  overlay.polygons([step.source], FLOOD.source, FAINT);
  overlay.polygons([step.target], FLOOD.target, FAINT);
  overlay.polygons([step.pass], FLOOD.pass, BOLD);
  overlay.polygons([source], FLOOD.source, BOLD);
  overlay.polygons([target], FLOOD.target, BOLD);
  overlay.label("source", endOf(source, 1), FLOOD.source, 0.7);
  overlay.label("pass", endOf(step.pass, -1), FLOOD.pass, -0.6);
  overlay.label("target", endOf(step.target, 1), FLOOD.target, 0.7);
}

/** Where a label leaves the shape clear: at its top (1) or bottom (-1). @param {Points} points @param {1 | -1} end */
function endOf(points, end) {
  const { min, max } = boxOf([points]);
  return centreOf(points).setZ(end > 0 ? max.z : min.z);
}
