import assert from "node:assert/strict";
import { test } from "node:test";
import { differenceCie76, filterDeficiencyDeuter, filterDeficiencyProt, filterDeficiencyTrit, rgb } from "culori";
import { readFileSync } from "node:fs";

// The page's folder has no package.json to tell Node that its files are modules.
const source = readFileSync(
  new URL("../../main/resources/org/pvsbench/harness/report/page/scene/palette.js", import.meta.url),
  "base64",
);
/** @type {typeof import("../../main/resources/org/pvsbench/harness/report/page/scene/palette.js")} */
const { CELLS, FACES, FLOOD, HEAT, UNSAMPLED } = await import(`data:text/javascript;base64,${source}`);

/** In CIELAB units, of which about 2 can just be told apart. */
const LEAST_DIFFERENCE = 20;

const SHOWN_TOGETHER = {
  "cells, and the key to those with no sample": [...Object.values(CELLS), UNSAMPLED],
  "heat map": [CELLS.hidden, ...HEAT, UNSAMPLED],
  player: Object.values(FACES),
  flood: [CELLS.hidden, ...Object.values(FLOOD)],
};
const EYES = {
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

/** @param {string} hex */
const colourOf = (hex) => rgb(hex) ?? assert.fail(`${hex} is no colour`);

for (const [view, colours] of Object.entries(SHOWN_TOGETHER)) {
  test(`colour-blind readers can tell the colours apart: ${view}`, () => {
    for (const [eye, asSeen] of Object.entries(EYES)) {
      for (const [index, a] of colours.entries()) {
        for (const b of colours.slice(0, index)) {
          const difference = differenceCie76()(asSeen(colourOf(a)), asSeen(colourOf(b)));
          assert.ok(difference >= LEAST_DIFFERENCE, `${a} and ${b} differ by ${difference} with ${eye}`);
        }
      }
    }
  });
}
