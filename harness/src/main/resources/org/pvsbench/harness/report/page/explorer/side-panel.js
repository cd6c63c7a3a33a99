/** The choice of trial and cell, with their counts. */
/** @import { SceneModel } from "../model/scene-model.js" */
/** @import { Explorer } from "./explorer.js" */
/** @import { State } from "./state.js" */
import { button, el, fill, swatch } from "../dom.js";
import { count, counted, percent, seconds, variantNamer } from "../format.js";
import { KINDS } from "../model/comparison.js";
import { CELLS, UNSAMPLED } from "../scene/palette.js";

const WORST_CELLS_SHOWN = 6;
/** Of each kind. A mesh's others are picked in the picture. */
const MOST_TARGETS_LISTED = 2000;

export class SidePanel {
  #model;
  #explorer;
  #trial = el("select", { id: "trial" });
  #verdict = el("p", { id: "verdict", className: "quiet" });
  #basis = el(
    "select",
    { id: "basis" },
    el("option", { value: "certificate" }, "the certificate"),
    el("option", { value: "reference" }, "the reference"),
  );
  #counts = el("table", { id: "counts", ariaLabel: "Pairs by kind" });
  #worstTitle = el("h2");
  #worstCells = el("div", { className: "chips" });
  #worstCamera;
  #unsampled = button("", () => {}, { id: "unsampled" });
  #cell = el("input", { id: "cell", type: "number", min: "0", required: true });
  #cellNote = el("span", { className: "quiet" });
  #targets = el("select", { id: "target", size: 6 });

  /** @param {SceneModel} model @param {Explorer} explorer */
  constructor(model, explorer) {
    this.#model = model;
    this.#explorer = explorer;
    this.#worstCamera = button("", () => explorer.goToWorstCamera(), { id: "worst-camera" });
    this.#trial.append(...trialGroups(model));
    this.#trial.onchange = () => void explorer.chooseTrial(this.#trial.value);
    this.#basis.onchange = () => explorer.change({ proven: this.#basis.value === "certificate" });
    this.#cell.max = String(model.level.stored.cells - 1);
    this.#cell.onchange = () => this.#cell.reportValidity() && explorer.goToCell(this.#cell.valueAsNumber);
    this.#targets.onchange = () => explorer.ask({ target: Number(this.#targets.value) });
    this.element = el(
      "aside",
      { className: "side-panel" },
      el(
        "section",
        {},
        el("h2", {}, el("label", { htmlFor: "trial" }, "Trial")),
        this.#trial,
        this.#verdict,
        model.certificate && el("label", { className: "row" }, "Against", this.#basis),
      ),
      el(
        "section",
        {},
        el("label", { className: "row" }, el("b", {}, "From cell"), this.#cell, this.#cellNote),
        this.#counts,
      ),
      el("section", {}, this.#worstTitle, this.#worstCells, this.#worstCamera, this.#unsampled),
      el(
        "section",
        { className: "grows" },
        el("h2", {}, el("label", { htmlFor: "target" }, "Why does it see…")),
        this.#targets,
      ),
    );
  }

  /** Lists are rebuilt only when they change, so that they keep the keyboard's focus. @param {State} state @param {State | null} before */
  show(state, before) {
    if (state.comparison !== before?.comparison) {
      this.#showTrial(state);
    }
    if (state.comparison !== before?.comparison || state.cell !== before.cell) {
      this.#cell.valueAsNumber = state.cell;
      this.#cellNote.textContent = state.trial.unsampled.has(state.cell) ? "got no sample" : "";
      this.#showCounts(state);
      this.#showUnsampled(state);
      fill(this.#targets, ...this.#targetGroups(state));
    }
    this.#targets.value = String(state.target);
  }

  focusTargets() {
    this.#targets.focus();
  }

  /** @param {State} state */
  #showUnsampled({ trial, cell }) {
    const cells = [...trial.unsampled].sort((a, b) => a - b);
    this.#unsampled.hidden = cells.length === 0;
    this.#unsampled.onclick = () => this.#explorer.goToCell(cells.find((other) => other > cell) ?? cells[0]);
    fill(this.#unsampled, swatch(UNSAMPLED), `Next of ${counted(cells.length, "cell")} with no sample`);
  }

  /** @param {State} state */
  #showTrial({ trial, comparison, proven }) {
    const { id, spec, outcome } = trial.entry;
    const verdict = proven ? trial.entry.verdict : trial.entry.verdictAgainstReference;
    this.#basis.value = proven ? "certificate" : "reference";
    Object.assign(this.#trial, { value: id, title: spec });
    this.#verdict.textContent =
      typeof outcome?.seconds === "number" ? `${seconds(outcome.seconds)} · ${verdict}` : verdict;
    const kind = comparison.total.missed > 0 ? "missed" : "extra";
    const worst = comparison.cellsWithMost(kind).slice(0, WORST_CELLS_SHOWN);
    this.#worstTitle.textContent = worst.length > 0 ? `Worst cells, by ${kind} pairs` : "No cell has a known error";
    fill(
      this.#worstCells,
      ...worst.map((cell) =>
        el(
          "button",
          { type: "button", value: String(cell), onclick: () => this.#explorer.goToCell(cell) },
          `cell ${cell} `,
          el("b", {}, count(comparison.ofCell[cell][kind])),
        ),
      ),
    );
    this.#worstCamera.hidden = !trial.worstCamera;
    this.#worstCamera.textContent = `Worst camera: ${percent(outcome?.pixels?.pixelErrorMax ?? 0)} of pixels wrong`;
  }

  /** @param {State} state */
  #showCounts({ comparison, cell, proven }) {
    const number = (/** @type {number} */ value) => el("td", { className: "number" }, count(value));
    const rows = KINDS.filter((kind) => proven || kind !== "undecided").map((kind) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, swatch(CELLS[kind]), kind),
        number(comparison.ofCell[cell][kind]),
        number(comparison.total[kind]),
      ),
    );
    const headings = ["Pairs", `cell ${cell}`, "all cells"].map((text, column) =>
      el("th", { scope: "col", className: column ? "number" : "" }, text),
    );
    fill(this.#counts, el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...rows));
  }

  /** @param {State} state */
  #targetGroups({ comparison, cell }) {
    const lines = this.#model.sight.linesFrom(cell);
    const targets = comparison.targetsByKind(cell);
    const optionOf = (/** @type {number} */ target) =>
      el(
        "option",
        { value: String(target) },
        `${this.#model.geometry.targetNoun} ${target}${lines.has(target) ? "" : " · no line"}`,
      );
    return KINDS.filter((kind) => targets[kind].length > 0).map((kind) => {
      const all = targets[kind].sort((a, b) => Number(lines.has(b)) - Number(lines.has(a)));
      const listed = all.slice(0, MOST_TARGETS_LISTED);
      const label = listed.length < all.length ? `${kind}: ${count(listed.length)} of ${count(all.length)}` : kind;
      return el("optgroup", { label }, ...listed.map(optionOf));
    });
  }
}

/** @param {SceneModel} model */
function trialGroups({ level, trials }) {
  const variantOf = variantNamer(level);
  return [...new Set(trials.map((trial) => trial.series))].map((series) => {
    const options = trials
      .filter((trial) => trial.series === series)
      .map((trial) => el("option", { value: trial.id }, `${series} ${variantOf(trial)}`));
    return el("optgroup", { label: series }, ...options);
  });
}
