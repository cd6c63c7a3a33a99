/** How each view colours the level, with the legend and caption that explain it. */
/** @import { Geometry } from "../model/geometry.js" */
/** @import { Colouring, Paint } from "../scene/level-meshes.js" */
/** @import { State } from "./state.js" */
import { count, counted, range } from "../format.js";
import { BACKGROUND, CELLS, FACES, FLOOD, GLASS, HEAT, PORTAL, UNSAMPLED } from "../scene/palette.js";

/** @typedef {{ name: string, colour: string }} Key */
/** @typedef {{ paint: Paint, legend: Key[], caption: string, background: string }} Look */

/** Past this many, glass hides the level, so it is kept for the cells that have no wall to colour. */
const MOST_SHELLS = 40;

/** @type {Colouring} */
const NOTHING = () => null;

/** @param {Geometry} geometry @param {State} state @returns {Look} */
export function lookOf(geometry, state) {
  if (state.view === "player") {
    return playerLook(geometry, state);
  }
  const { walls, stressed, legend, caption } = state.explanation
    ? whyLook(state)
    : state.view === "heat"
      ? heatLook(state)
      : cellLook(state);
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
function cellLook({ comparison, cell }) {
  const kindOf = (/** @type {number} */ target) => (target === cell ? "viewer" : comparison.kindOf(cell, target));
  return {
    walls: (/** @type {number} */ target) => CELLS[kindOf(target)],
    stressed: (/** @type {number} */ target) => ["missed", "extra", "undecided"].includes(kindOf(target)),
    legend: Object.entries(CELLS)
      .map(([name, colour]) => ({ name, colour }))
      .filter(({ name }) => name !== "undecided" || comparison.total.undecided > 0),
    caption: `What cell ${cell} sees: ${count(comparison.ofCell[cell].missed)} missed, ${count(comparison.ofCell[cell].extra)} extra`,
  };
}

/** @param {State} state */
function heatLook({ comparison, trial }) {
  const missedBy = (/** @type {number} */ cell) => comparison.ofCell[cell].missed;
  const most = comparison.ofCell.reduce((greatest, { missed }) => Math.max(greatest, missed), 0);
  const width = Math.ceil(most / HEAT.length);
  const classes = HEAT.slice(HEAT.length - Math.ceil(most / (width || 1))).map((colour, rank) => ({
    name: range({ least: rank * width + 1, most: Math.min(most, (rank + 1) * width) }),
    colour,
  }));
  const heatOf = (/** @type {number} */ cell) =>
    missedBy(cell) === 0 ? CELLS.hidden : classes[Math.ceil(missedBy(cell) / width) - 1].colour;
  return {
    walls: (/** @type {number} */ cell) => (trial.unsampled.has(cell) ? UNSAMPLED : heatOf(cell)),
    stressed: (/** @type {number} */ cell) => trial.unsampled.has(cell) || heatOf(cell) === HEAT.at(-1),
    legend: [
      { name: "none", colour: CELLS.hidden },
      ...classes,
      { name: `no sample (${counted(trial.unsampled.size, "cell")})`, colour: UNSAMPLED },
    ],
    caption: "Pairs missed by each cell",
  };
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

/** Nothing outside the upper bound can be seen, so its faces are all that could wrongly vanish. @param {Geometry} geometry @param {State} state @returns {Look} */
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
