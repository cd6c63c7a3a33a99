/** The two heat maps, which colour the viewers of a level or a mesh by a count. */
/** @import { Geometry } from "../model/scene-model.js" */
/** @import { Key } from "./depiction.js" */
/** @import { State } from "./state.js" */
import { count, counted, range } from "../format.js";
import { CELLS, HEAT, UNSAMPLED } from "../scene/palette.js";

/** @typedef {{ colourOf: (cell: number) => string, legend: Key[], caption: string }} Heat */

/** @param {Geometry} geometry @param {State} state @returns {Heat} */
export function heatOf(geometry, { view, comparison, trial, cell: viewer }) {
  if (view === "cost") {
    const costs = comparison.ofCell.map((_, cell) => geometry.costOf(trial.matrix, cell));
    const caption = `${geometry.costNoun} drawn by each cell; cell ${viewer} draws ${count(costs[viewer])}`;
    return { ...classesOf(costs), caption };
  }
  const { colourOf, legend } = classesOf(comparison.ofCell.map(({ missed }) => missed));
  return {
    colourOf: (cell) => (trial.unsampled.has(cell) ? UNSAMPLED : colourOf(cell)),
    legend: [...legend, { name: `no sample (${counted(trial.unsampled.size, "cell")})`, colour: UNSAMPLED }],
    caption: "Pairs missed by each cell",
  };
}

/** Classes of equal width, from the least count that is not zero to the greatest. @param {number[]} counts by cell */
function classesOf(counts) {
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const least = counts.reduce((a, b) => (b > 0 ? Math.min(a, b) : a), most + 1);
  const width = Math.ceil((most - least + 1) / HEAT.length);
  const classes = HEAT.slice(HEAT.length - Math.ceil((most - least + 1) / (width || 1))).map((colour, rank) => ({
    name: range({ least: least + rank * width, most: Math.min(most, least + (rank + 1) * width - 1) }),
    colour,
  }));
  return {
    colourOf: (/** @type {number} */ cell) =>
      counts[cell] === 0 ? CELLS.hidden : classes[Math.floor((counts[cell] - least) / width)].colour,
    legend: [{ name: "none", colour: CELLS.hidden }, ...classes],
  };
}
