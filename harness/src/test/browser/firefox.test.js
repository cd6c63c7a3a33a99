/** The summary and the 3D view in Firefox, which Playwright cannot drive unless it is Playwright's own build. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { numberIn } from "./browser.js";
import { pvsbench, runsOf, scratchFolder } from "./results.js";

const results = scratchFolder();
pvsbench("compare", "builtin:rooms:cells=80", "-g", "ray-sampling:rays=16,points=1", "--no-warm-up", "-o", results);
const runs = runsOf(results);

const browser = await launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  extraPrefsFirefox: { "webgl.force-enabled": true, "network.proxy.type": 0, "network.dns.disabled": true },
});
after(() => browser.close());

const page = await browser.newPage();
/** @type {unknown[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(error));
await page.setViewport({ width: 1200, height: 720 });
await page.goto(pathToFileURL(join(results, "index.html")).href);

test("Firefox shows the summary with the counts of runs.csv", async () => {
  await page.waitForSelector("#trials td");
  const headings = await page.$$eval("#trials th", (cells) => cells.map((cell) => cell.textContent));
  const counts = await page.$$eval(`#trials td:nth-child(${headings.indexOf("Visible pairs") + 1})`, (cells) =>
    cells.map((cell) => cell.textContent),
  );
  assert.deepEqual(
    counts.map(numberIn),
    runs.map((run) => Number(run.visible_pairs)),
  );
  assert.ok(
    await page.evaluate(
      () => document.images.length > 0 && [...document.images].every((image) => image.naturalWidth > 0),
    ),
  );
  assert.deepEqual(faults, []);
});

test("Firefox draws the worst camera's view with the pixel error of runs.csv", async () => {
  const sampler = runs.find((run) => run.generator === "ray-sampling");
  await page.locator(`a[href*="${sampler?.trial}"]`).click();
  await page.locator("#worst-camera").click();
  await page.waitForFunction(() => document.getElementById("remark")?.textContent.includes("is wrong"));
  const remark = await page.$eval("#remark", (element) => element.textContent);
  assert.ok(Math.abs(parseFloat(remark) / 100 - Number(sampler?.pixel_error_max)) < 0.002, remark);
  assert.deepEqual(faults, []);
});
