/** Every trial with its scores and verdict. */
/** @import { Level, Trial } from "../data.js" */
/** @import { Column } from "./sortable-table.js" */
import { el } from "../dom.js";
import { count, percent, range, seconds, variantNamer } from "../format.js";
import { amendRoute, currentRoute, linkTo } from "../route.js";
import { numberColumn, SortableTable } from "./sortable-table.js";

/** @typedef {Trial & { level: Level, variant: string }} Row */

/** @type {Column<Row>} */
const LEVEL = { heading: "Scene", key: (row) => row.level.stored.name };

/** @type {Column<Row>[]} */
const COLUMNS = [
  { heading: "Method", key: (row) => row.series, cell: methodCell, className: "name" },
  { heading: "Setting", key: (row) => row.variant },
  numberColumn("Time", (row) => row.outcome?.seconds, seconds),
  numberColumn("Visible pairs", (row) => row.outcome?.scores.visiblePairs, count),
  errorColumn("Missed pairs", "missed"),
  errorColumn("Extra pairs", "extra"),
  {
    heading: "Worst cell",
    key: (row) => row.outcome?.errors.worstCellMissedPairs || null,
    cell: worstCell,
    className: "number",
  },
  numberColumn("Missed faces", (row) => row.outcome?.errors.missedFaces, count),
  numberColumn("Pixel error", (row) => row.outcome?.pixels?.pixelErrorMean, percent),
  numberColumn("Unsampled cells", (row) => row.outcome?.unsampledCells, count),
  { heading: "Verdict", key: (row) => row.verdict, cell: verdictCell },
];

/** @param {Level[]} levels @param {Node} files */
export function trialTable(levels, files) {
  const rows = levels.flatMap((level) => {
    const variantOf = variantNamer(level);
    return level.trials.map((trial) => ({ ...trial, level, variant: variantOf(trial) }));
  });
  const table = new SortableTable("Trials", levels.length > 1 ? [LEVEL, ...COLUMNS] : COLUMNS, rows);
  const filter = el("input", {
    type: "search",
    placeholder: "Filter by method, setting or verdict",
    ariaLabel: "Filter the trials",
    value: currentRoute().filter ?? "",
  });
  const showMatches = () => table.show(rows.filter((row) => matches(row, filter.value)));
  filter.oninput = () => {
    amendRoute({ filter: filter.value });
    showMatches();
  };
  showMatches();
  const note =
    "Choose a heading to sort, or a method to see its errors in 3D. The worst cell misses most pairs, and their number stands in brackets. Pixel error is the mean over all cameras.";
  return el(
    "div",
    {},
    el("div", { className: "table-tools" }, filter, files),
    table.element,
    el("p", { className: "quiet" }, note),
  );
}

/** A word that follows "not" is found only together with it. @param {Row} row @param {string} query */
function matches(row, query) {
  const text = [row.level.stored.name, row.series, row.variant, row.verdict].join(" ").toLowerCase();
  const affirmed = text.replace(/\bnot \S+/g, "not");
  const terms =
    query
      .toLowerCase()
      .replace(/\s+/g, " ")
      .match(/\bnot \S+|\S+/g) ?? [];
  return terms.every((term) => (term.startsWith("not ") ? text : affirmed).includes(term));
}

/** @param {Row} row */
function worstCell({ level, id, outcome }) {
  if (!outcome || outcome.errors.worstCell === null) {
    return "";
  }
  const cell = String(outcome.errors.worstCell);
  const text = `${cell} (${count(outcome.errors.worstCellMissedPairs)})`;
  const href = linkTo({ view: "3d", level: level.stored.id, trial: id, cell });
  return level.model?.trials[id] ? el("a", { href }, text) : text;
}

/** @param {string} heading @param {"missed" | "extra"} kind @returns {Column<Row>} */
function errorColumn(heading, kind) {
  return {
    heading,
    key: (row) => row.outcome?.errors[kind].least ?? null,
    cell: (row) => (row.outcome ? range(row.outcome.errors[kind]) : ""),
    className: "number",
  };
}

/** @param {Row} row */
function methodCell({ level, id, series, spec }) {
  return level.model?.trials[id]
    ? el("a", { href: linkTo({ view: "3d", level: level.stored.id, trial: id }), title: spec }, series)
    : el("span", { title: spec }, series);
}

/** @param {Row} row */
function verdictCell(row) {
  return el("span", { className: `verdict ${row.tone}` }, row.verdict);
}
