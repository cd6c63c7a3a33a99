/** Makes results folders with pvsbench itself, and reads them without the page's help. */
import { parse } from "csv-parse/sync";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CLASS_PATH =
  process.env.PVSBENCH_CLASS_PATH ?? fileURLToPath(new URL("../../../target/pvsbench.jar", import.meta.url));

/** A row of runs.csv. @typedef {Record<string, string>} Run */

/** @param {...string} words */
export function pvsbench(...words) {
  execFileSync("java", ["-XX:TieredStopAtLevel=1", "-cp", CLASS_PATH, "org.pvsbench.harness.cli.Main", ...words], {
    stdio: "pipe",
  });
}

/** A folder that lasts as long as the process. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pvsbench-page-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** @param {string} folder @returns {Run[]} */
export function runsOf(folder) {
  return parse(readFileSync(join(folder, "runs.csv")), { columns: true });
}

/** The targets that the viewer sees in a trial's matrix, less a cell itself. @param {string} folder @param {Run} run @param {number} viewer */
export function rowOf(folder, run, viewer) {
  const text = join(scratchFolder(), "matrix.txt");
  pvsbench("convert", join(folder, "trials", `${run.trial}.pvsz`), text);
  const targets = readFileSync(text, "utf8").split("\n")[viewer].split(" ");
  return targets.map(Number).filter((target) => target !== viewer || run.visible_objects);
}
