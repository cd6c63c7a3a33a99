/** The summary of one level, or of all. */
/** @import { Contents, Level } from "../data.js" */
/** @import { Child } from "../dom.js" */
import { el } from "../dom.js";
import { counted } from "../format.js";
import { downloads, figuresOf, tablesOf } from "./exhibits.js";
import { provenanceOf } from "./provenance.js";
import { trialTable } from "./trial-table.js";
import { levelTable, verdictCards } from "./verdicts.js";

/** @param {Contents} contents @param {Level | undefined} level */
export async function summaryOf(contents, level) {
  const levels = level ? [level] : contents.levels;
  const trials = levels.flatMap((each) => each.trials);
  const failures = trials.filter((trial) => trial.failed).length;
  // A report of one scene has no summary of all, so that scene's takes over its figures and tables.
  const sources = [level?.exhibits, (!level || contents.levels.length === 1) && contents.exhibits].flatMap(
    (each) => each || [],
  );
  const exhibits = {
    figures: sources.flatMap(({ figures }) => figures),
    tables: sources.flatMap(({ tables }) => tables),
  };
  const figures = await figuresOf(exhibits);
  const sizes = level ? sizesOf(level) : [];
  const verdicts = level
    ? [el("p", {}, level.basis), el("div", { className: "headline" }, verdictCards(level), figures.shift() ?? null)]
    : [levelTable(levels)];
  const gallery = figures.length > 0 && section("Figures", el("div", { className: "figures" }, ...figures));
  return el(
    "article",
    { className: "summary" },
    el("h1", {}, level?.stored.name ?? counted(levels.length, "scene")),
    el("p", { className: "lead" }, [...sizes, counted(trials.length, "trial")].join(" · ")),
    failures > 0 &&
      el(
        "p",
        { className: "notice" },
        `${counted(failures, "trial")} failed or ran past a limit. The table gives the reasons.`,
      ),
    section("Verdicts", ...verdicts),
    !level && gallery,
    section(
      "Trials",
      trialTable(
        levels,
        downloads([{ name: "runs.csv", part: contents.runsCsv }], (name) => name),
      ),
    ),

    level ? gallery : null,
    exhibits.tables.length > 0 && section("Tables", ...tablesOf(exhibits)),
    section("Provenance", ...provenanceOf(contents, level)),
  );
}

/** @param {Level} level */
function sizesOf({ stored: { cells, targets, mesh, portals, faces } }) {
  return mesh
    ? [counted(cells, "view cell"), counted(targets ?? 0, "triangle"), counted(mesh.objects, "object")]
    : [counted(cells, "cell"), counted(portals, "portal"), counted(faces, "face")];
}

/** @param {string} title @param {...Child} children */
function section(title, ...children) {
  return el("section", { id: title.toLowerCase() }, el("h2", {}, title), ...children);
}
