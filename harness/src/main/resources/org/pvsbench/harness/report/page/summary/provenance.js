/** How the results were made, and how to make them again. */
/** @import { Contents, Level, Provenance } from "../data.js" */
import { copyButton, el } from "../dom.js";

/** @param {Contents} contents @param {Level | undefined} level */
export function provenanceOf({ provenances, hasFiles }, level) {
  return [
    ...provenances.flatMap((provenance, place) => [
      provenances.length > 1 && el("h3", {}, `Folder ${place + 1}`),
      ...ofFolder(provenance, place === 0 ? level : undefined),
    ]),
    el(
      "p",
      { className: "quiet" },
      hasFiles
        ? "This report is too large for one file: send the folder index_files with it."
        : "This one file holds the whole report, and can be sent on alone.",
    ),
  ];
}

/** @param {Provenance} provenance @param {Level | undefined} level */
function ofFolder(provenance, level) {
  const facts = [
    ["Started", provenance.started],
    ["pvsbench", provenance.commit ? `${provenance.version}, commit ${provenance.commit}` : provenance.version],
    ["Processor", provenance.machine.cpu],
    ["Threads", String(provenance.threads)],
    ["Java", provenance.machine.jvm],
    ["System", provenance.os],
    ...(level
      ? [
          ["Level", level.stored.source],
          ["Scene hash", level.stored.hash],
          ["Reference", level.stored.reference],
        ]
      : []),
    ...(provenance.files ?? []).map((file) => ["SHA-256", `${file.sha256} ${file.path}`]),
    ...provenance.skippedLevels.map((reason) => ["Skipped", reason]),
  ];
  return [
    el("p", {}, "This command reproduces the results:"),
    commandBox(provenance.command),
    provenance.experiment !== "" &&
      el("details", {}, el("summary", {}, "The experiment file"), el("pre", {}, provenance.experiment)),
    el("dl", { className: "facts" }, ...facts.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)])),
  ];
}

/** @param {string} command */
function commandBox(command) {
  const copy = copyButton("Copy", () => navigator.clipboard.writeText(command));
  return el("div", { className: "command" }, el("code", {}, command), copy);
}
