/** Draws a level. */
/** @import { LevelGeometry } from "../model/level-geometry.js" */
/** @import { Depiction } from "./depiction.js" */
import { LevelMeshes } from "../scene/level-meshes.js";
import { lookOf } from "./level-looks.js";
import { drawMarks } from "./level-marks.js";

/** @param {LevelGeometry} geometry @returns {Depiction} */
export function levelDepiction(geometry) {
  const meshes = new LevelMeshes(geometry);
  return {
    object: meshes.object,
    pickHelp: "Click or Enter: choose a cell · With Shift: why?",
    clearHeight: () => 1,
    show(state, overlay) {
      const look = lookOf(geometry, state);
      meshes.paint(look.paint);
      meshes.showPortals(state.portals);
      meshes.cutAt(state.flying ? 1 : state.height);
      drawMarks(overlay, geometry, state);
      return look;
    },
    pick(ray, asksWhy) {
      const cell = meshes.pick(ray);
      return cell === null ? {} : asksWhy ? { target: cell } : { cell };
    },
  };
}
