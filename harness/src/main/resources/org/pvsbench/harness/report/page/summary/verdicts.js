/** What the results come to: which trial is fastest at each accuracy. */
/** @import { Level, Trial } from "../data.js" */
/** @import { Column } from "./sortable-table.js" */
import { el } from "../dom.js";
import { count, counted, percent, range, seconds, variantNamer } from "../format.js";
import { linkTo } from "../route.js";
import { numberColumn, SortableTable } from "./sortable-table.js";

/** @param {Level} level */
export function verdictCards(level) {
  if (level.whyNoneIsFastest !== null) {
    return el("p", {}, level.whyNoneIsFastest);
  }
  const cards = level.fastest.map(({ title }, rank) =>
    el("div", { className: "card" }, el("h3", {}, title), ...winnerLines(level, fastestOf(level, rank))),
  );
  return el("div", { className: "cards" }, ...cards);
}

/** @param {Level} level @param {Trial | undefined} trial */
function winnerLines(level, trial) {
  if (!trial?.outcome) {
    return [el("p", { className: "figure-of-merit" }, "none")];
  }
  const { errors } = trial.outcome;
  return [
    el("p", { className: "figure-of-merit" }, seconds(trial.outcome.seconds ?? 0)),
    el("p", {}, el("b", {}, trial.series), " ", variantNamer(level)(trial)),
    el("p", { className: "quiet" }, `${range(errors.missed)} missed · ${range(errors.extra)} extra`),
  ];
}

/** @param {Level} level @param {number} rank */
function fastestOf(level, rank) {
  return level.trials.find((trial) => trial.id === level.fastest[rank].trial);
}

/** @param {Level[]} levels */
export function levelTable(levels) {
  /** @type {Column<Level>[]} */
  const columns = [
    {
      heading: "Scene",
      key: ({ stored }) => stored.name,
      cell: ({ stored }) => el("a", { href: linkTo({ view: "summary", level: stored.id }) }, stored.name),
    },
    numberColumn("Cells", ({ stored }) => stored.cells, count),
    numberColumn("Portals", ({ stored }) => stored.portals || null, count),
    numberColumn("Triangles", ({ stored }) => stored.targets, count),
    { heading: "Errors against", key: ({ against }) => against },
    ...(levels[0]?.fastest ?? []).map(({ share }, rank) => fastestColumn(share, rank)),
  ];
  const note = `The fastest single trial whose misses and whose extras are each within the given share, on each of ${counted(levels.length, "scene")}. A reference matches itself, so it is ranked only against a certificate.`;
  return el("div", {}, el("p", {}, note), new SortableTable("Scenes", columns, levels).element);
}

/** @param {number} share @param {number} rank @returns {Column<Level>} */
function fastestColumn(share, rank) {
  return {
    heading: `Within ${percent(share)}`,
    key: (level) => fastestOf(level, rank)?.outcome?.seconds ?? null,
    cell: (level) => {
      const trial = fastestOf(level, rank);
      return trial
        ? el(
            "span",
            { title: trial.spec },
            `${trial.series} `,
            el("span", { className: "quiet" }, seconds(trial.outcome?.seconds ?? 0)),
          )
        : el("span", { title: level.whyNoneIsFastest ?? "" }, level.whyNoneIsFastest === null ? "none" : "not ranked");
    },
  };
}
