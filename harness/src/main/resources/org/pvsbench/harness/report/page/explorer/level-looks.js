/** How each view colours the level, with the legend and caption that explain it. */
/** @import { LevelGeometry } from "../model/level-geometry.js" */
/** @import { Colouring, Paint } from "../scene/level-meshes.js" */
/** @import { Look } from "./depiction.js" */
/** @import { State } from "./state.js" */
import { count, counted, range } from "../format.js";
import { BACKGROUND, CELLS, FACES, FLOOD, GLASS, HEAT, PORTAL, UNSAMPLED } from "../scene/palette.js";
import { kindsExplained } from "./depiction.js";
import { heatOf } from "./heat.js";

/** @typedef {Look & { paint: Paint }} LevelLook */

/** Past this many, glass hides the level, so it is kept for the cells that have no wall to colour. */
const MOST_SHELLS = 40;

/** @type {Colouring} */
const NOTHING = () => null;

/** @param {LevelGeometry} geometry @param {State} state @returns {LevelLook} */
export function lookOf(geometry, state) {
  if (state.view === "player") {
    return playerLook(geometry, state);
  }
  const { walls, stressed, legend, caption } = state.explanation
    ? whyLook(state)
    : state.view === "cells"
      ? cellLook(state)
      : heatLook(geometry, state);
  // From outside, the storeys above would otherwise cover what is coloured.
  const isBackdrop = (/** @type {number} */ cell) => !state.flying && walls(cell) === CELLS.hidden;
  const { cells } = geometry.shapes;
  const areFew = cells.filter((_, cell) => stressed(cell)).length <= MOST_SHELLS;
  /** @type {Colouring} */
  const shells = (cell) =>
    stressed(cell) && (areFew || cells[cell].sky || cells[cell].walls.length === 0) ? walls(cell) : null;
  /** @type {Colouring} */
  const allShells = (cell) => (walls(cell) === CELLS.hidden ? GLASS : walls(cell));

  return {
    paint: {
      walls: (cell) => (isBackdrop(cell) ? null : walls(cell)),
      backdrop: (cell) => (isBackdrop(cell) ? CELLS.hidden : null),
      haze: state.explanation ? 0.7 : 0.3,
      shells: geometry.hasWalls ? shells : allShells,
      faces: NOTHING,
    },
    legend,
    caption,
    background: BACKGROUND.outside,
  };
}

/** @param {State} state */
function cellLook(state) {
  const { comparison, cell } = state;
  const kindOf = (/** @type {number} */ target) => (target === cell ? "viewer" : comparison.kindOf(cell, target));
  return {
    walls: (/** @type {number} */ target) => CELLS[kindOf(target)],
    stressed: (/** @type {number} */ target) => ["missed", "extra", "undecided"].includes(kindOf(target)),
    ...kindsExplained(state),
  };
}

/** @param {LevelGeometry} geometry @param {State} state */
function heatLook(geometry, state) {
  const { colourOf, legend, caption } = heatOf(geometry, state);
  const stressed = (/** @type {number} */ cell) => [UNSAMPLED, HEAT.at(-1)].includes(colourOf(cell));
  return { walls: colourOf, stressed, legend, caption };
}

/** The level steps back, but for the cells that the line passes. @param {State} state */
function whyLook(state) {
  const line = [
    { name: "line of sight", colour: FLOOD.line },
    { name: "portals passed", colour: PORTAL },
  ];
  const flood = Object.entries(FLOOD).map(([name, colour]) => ({
    name: name === "line" ? "line of sight" : name,
    colour,
  }));
  return {
    walls: (/** @type {number} */ cell) => (state.explanation?.cells.includes(cell) ? FACES.drawn : CELLS.hidden),
    stressed: () => false,
    legend: state.frame === null ? line : flood,
    caption: `Why cell ${state.cell} sees cell ${state.target}${state.frame === null ? "" : `: ${state.frames[state.frame].title.toLowerCase()}`}`,
  };
}

/** Nothing outside the upper bound can be seen, so its faces are all that could wrongly vanish. @param {LevelGeometry} geometry @param {State} state @returns {LevelLook} */
function playerLook(geometry, { comparison, cell }) {
  const drawn = geometry.facesDrawn(comparison.matrix, cell);
  const due = geometry.facesDrawn(comparison.bounds.upper, cell);
  const lackedOf = (/** @type {Set<number>} */ faces) => [...faces].filter((face) => !drawn.has(face)).length;
  const missing = { least: lackedOf(geometry.facesDrawn(comparison.bounds.lower, cell)), most: lackedOf(due) };
  return {
    paint: {
      walls: NOTHING,
      backdrop: NOTHING,
      haze: 0,
      shells: NOTHING,
      faces: (face) => (drawn.has(face) ? FACES.drawn : due.has(face) ? FACES.missing : null),
    },
    legend: [
      { name: "drawn", colour: FACES.drawn },
      { name: "wrongly vanishes", colour: FACES.missing },
    ],
    caption: `From cell ${cell}: ${count(drawn.size)} of ${counted(geometry.listedFaces.size, "face")} drawn, ${range(missing)} missed`,
    background: BACKGROUND.inside,
  };
}
