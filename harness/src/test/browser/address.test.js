/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { crc32 } from "node:zlib";
import { launch, savedPicture, withReport, withTrial } from "./browser.js";
import { pvsbench, runsOf, scratchFolder } from "./results.js";

const results = scratchFolder();
const METHODS = ["-g", "ray-sampling:rays=16,points=1", "-g", "portal-flood:clip=none", "--no-warm-up"];
pvsbench("compare", "builtin:rooms:cells=80", ...METHODS, "-o", results);
const coarse = runsOf(results).find((run) => run.parameters.includes("clip=none"))?.trial ?? "";

const browser = await launch();
after(() => browser.close());

/** All that the view shows: its words, its controls and its picture. @param {Page} page */
async function viewOf(page) {
  await page.locator("#caption").waitFor();
  const controls = await page
    .locator(".explorer :is(input, select)")
    .evaluateAll((/** @type {HTMLInputElement[]} */ all) => all.map(({ value, checked }) => [value, checked]));
  const picture = await savedPicture(page);
  const words = await page.locator("#caption, .why-panel p, [aria-pressed=true]").allInnerTexts();
  return { words, controls, picture: crc32(picture.bytes) };
}

/** @param {Page} page @param {number} by pixels */
async function drag(page, by) {
  await page.locator("canvas").hover();
  await page.mouse.down();
  await page.mouse.move(700 + by, 300);
  await page.mouse.up();
}

/** @param {Page} page */
async function assertTheLinkRestores(page) {
  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, page.url());
  const before = await viewOf(page);
  await page.reload();
  assert.deepEqual(await viewOf(page), before);
}

test("the address holds a cell, a question, a step and the camera", () =>
  withTrial(browser, results, "ray-sampling", async (page) => {
    await page.selectOption("#basis", "reference");
    await page.locator(".chips button").nth(2).click();
    await page.getByLabel("Portals").check();
    await page.getByLabel("Height").fill("0.9");
    await page.selectOption("#target", { index: 0 });
    await page.locator(".why-panel .primary").click();
    await page.locator(".why-panel .primary").click();
    await drag(page, 150);
    await assertTheLinkRestores(page);
  }));

test("the address holds the player's camera", () =>
  withTrial(browser, results, "ray-sampling", async (page) => {
    await page.locator("#worst-camera").click();
    await drag(page, 60);
    await assertTheLinkRestores(page);
  }));

test("a saved picture names its trial and carries its address, but no folder", () =>
  withTrial(browser, results, "ray-sampling", async (page) => {
    const { name, bytes } = await savedPicture(page);
    assert.ok(name.includes(await page.inputValue("#trial")));
    const at = bytes.indexOf("iTXtSource");
    const end = at + 4 + bytes.readUInt32BE(at - 4);
    assert.equal(bytes.toString("utf8", at, end).split("\0").at(-1), `index.html${new URL(page.url()).hash}`);
    assert.equal(bytes.readUInt32BE(end), crc32(bytes.subarray(at, end)));
  }));

test("the tabs keep the chosen trial", () =>
  withTrial(browser, results, "ray-sampling", async (page) => {
    await page.selectOption("#trial", coarse);
    await page.waitForURL((url) => url.hash.includes(coarse));
    await page.getByRole("link", { name: "Summary" }).click();
    await page.getByRole("img", { name: /gap against time/ }).waitFor();
    await page.getByRole("link", { name: "Scene in 3D" }).click();
    assert.equal(await page.inputValue("#trial"), coarse);
  }));

test("a link to what the report lacks says so, and shows nothing else", () =>
  withReport(browser, results, async (page) => {
    for (const fields of ["level=gone", "view=3d&level=lost", "view=3d&trial=none", "view=3d&cell=9999"]) {
      await page.evaluate((hash) => (location.hash = hash), fields);
      await page.getByText(`“${fields.split("=").at(-1)}”`).waitFor();
      assert.equal(await page.locator("canvas, table").count(), 0);
    }
  }));
