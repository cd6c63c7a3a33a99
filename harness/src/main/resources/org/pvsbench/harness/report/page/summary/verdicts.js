/** What the results come to: what errors are measured against, and which trial is fastest at each accuracy. */
/** @import { Level, Trial } from "../data.js" */
/** @import { Column } from "./sortable-table.js" */
import { el } from "../dom.js";
import { count, counted, percent, range, seconds, variantNamer } from "../format.js";
import { linkTo } from "../route.js";
import { numberColumn, SortableTable } from "./sortable-table.js";

const MEANING_OF_REFERENCE = {
  CONSERVATIVE: "an upper bound: some pairs counted as missed may truly be hidden",
  SAMPLED: "a lower bound: some pairs counted as extra may truly be visible",
  NONE: "which is no bound on the truth",
};

/** @param {Level} level */
export function yardstickOf({ stored }) {
  if (!stored.bracket) {
    return `Errors are against ${stored.reference}, ${MEANING_OF_REFERENCE[stored.referenceGuarantee]}.`;
  }
  const undecided = stored.bracket.upperPairs - stored.bracket.lowerPairs;
  const rest =
    undecided === 0 ? "all others have none" : `${count(undecided)} are undecided, which widens some counts to ranges`;
  return `Errors are proven: ${count(stored.bracket.lowerPairs)} pairs have a line of sight, and ${rest}.`;
}

/** @param {Level} level */
export function verdictCards(level) {
  const cards = level.fastest.map(({ share }, rank) =>
    el(
      "div",
      { className: "card" },
      el("h3", {}, `Fastest trial with misses and extras each within ${percent(share)}`),
      ...winnerLines(level, fastestOf(level, rank)),
    ),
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
    el(
      "p",
      { className: "quiet" },
      trial.reference && !errors.proven
        ? "the reference itself"
        : `${range(errors.missed)} missed · ${range(errors.extra)} extra`,
    ),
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
      heading: "Level",
      key: ({ stored }) => stored.name,
      cell: ({ stored }) => el("a", { href: linkTo({ view: "summary", level: stored.id }) }, stored.name),
    },
    numberColumn("Cells", ({ stored }) => stored.cells, count),
    numberColumn("Portals", ({ stored }) => stored.portals, count),
    { heading: "Errors against", key: ({ stored }) => (stored.bracket ? "certificate" : stored.reference) },
    ...(levels[0]?.fastest ?? []).map(({ share }, rank) => fastestColumn(share, rank)),
  ];
  const note = `The fastest single trial whose misses and whose extras are each within the given share, on each of ${counted(levels.length, "level")}.`;
  return el("div", {}, el("p", {}, note), new SortableTable("Levels", columns, levels).element);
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
        : "none";
    },
  };
}
