/** What the 3D view needs of the part that draws a level or a mesh, and what those two share. */
/** @import { Object3D, Raycaster } from "three" */
/** @import { Overlay } from "../scene/overlay.js" */
/** @import { Choices, State } from "./state.js" */
import { count } from "../format.js";
import { CELLS } from "../scene/palette.js";

/** @typedef {{ name: string, colour: string }} Key */
/** @typedef {{ legend: Key[], caption: string, background: string }} Look */
/**
 * @typedef {object} Depiction
 * @property {Object3D} object
 * @property {(state: State, overlay: Overlay) => Look} show colours and marks the scene, and says how
 * @property {(ray: Raycaster, asksWhy: boolean) => Partial<Choices>} pick what a click chooses
 * @property {(state: State) => number} clearHeight the share of the height at which to cut, so that the viewer shows
 * @property {(share: number) => void} [thinTo] draws only that share of the scene, while the camera moves
 * @property {string} pickHelp
 */

/** The legend and caption of the view that colours targets by their kind. @param {State} state */
export function kindsExplained({ comparison, cell }) {
  const { missed, extra } = comparison.ofCell[cell];
  return {
    legend: Object.entries(CELLS)
      .map(([name, colour]) => ({ name, colour }))
      .filter(({ name }) => name !== "undecided" || comparison.total.undecided > 0),
    caption: `What cell ${cell} sees: ${count(missed)} missed, ${count(extra)} extra`,
  };
}
