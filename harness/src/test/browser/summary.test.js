/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, numberIn, tabTo, withReport } from "./browser.js";
import { pvsbench, runsOf, scratchFolder } from "./results.js";

const HOSTILE_NAME = "</script><b>x";

const results = scratchFolder();
pvsbench(
  "compare",
  "builtin:corridor",
  "builtin:maze:cells=30",
  "-g",
  "ray-sampling:rays=4,points=1",
  "-g",
  "portal-flood:clip=none",
  "--no-certify",
  "--no-warm-up",
  "--no-report",
  "-o",
  results,
);
// No file can have such a name, but a results folder can.
for (const file of [join(results, "results.json"), join(results, "runs.csv")]) {
  writeFileSync(file, readFileSync(file, "utf8").replace(/(?<=^|"name" : ")corridor/gm, HOSTILE_NAME));
}
pvsbench("report", results);
const runs = runsOf(results);

/** As a co-author gets it. */
const sent = scratchFolder();
copyFileSync(join(results, "index.html"), join(sent, "index.html"));

const browser = await launch({ webGl: false });
after(() => browser.close());

/** @param {Page} page @param {string} heading */
async function column(page, heading) {
  const place = (await page.locator("#trials th").allTextContents()).indexOf(heading);
  return page.locator(`#trials td:nth-child(${place + 1})`).allTextContents();
}

test("the table has the counts of runs.csv", () =>
  withReport(browser, sent, async (page) => {
    for (const heading of ["Visible pairs", "Missed pairs", "Extra pairs", "Missed faces", "Unsampled cells"]) {
      const stored = runs.map((run) => Number(run[heading.toLowerCase().replace(" ", "_")]));
      assert.deepEqual((await column(page, heading)).map(numberIn), stored, heading);
    }
  }));

test("the table sorts by keyboard, and filters", () =>
  withReport(browser, sent, async (page) => {
    const rising = runs.map((run) => Number(run.visible_pairs)).sort((a, b) => a - b);
    await tabTo(page, page.getByRole("button", { name: "Visible pairs" }));
    await page.keyboard.press("Enter");
    assert.deepEqual((await column(page, "Visible pairs")).map(numberIn), rising);
    await page.keyboard.press("Enter");
    assert.deepEqual((await column(page, "Visible pairs")).map(numberIn), rising.reverse());

    await page.getByRole("searchbox").fill("maze RAY");
    assert.deepEqual(await column(page, "Scene"), ["maze:cells=30"]);
  }));

test("the filter tells a verdict from its negation", () =>
  withReport(browser, sent, async (page) => {
    const all = await column(page, "Verdict");
    for (const words of ["conservative", "not conservative"]) {
      await page.getByRole("searchbox").fill(words);
      const due = all.filter((verdict) => verdict.startsWith(words));
      assert.ok(due.length > 0);
      assert.deepEqual(await column(page, "Verdict"), due);
    }
  }));

test("the table names each trial's worst cell", () =>
  withReport(browser, sent, async (page) => {
    const due = runs.map((run) => run.worst_cell && `${run.worst_cell} (${run.worst_cell_missed_pairs})`);
    assert.deepEqual(await column(page, "Worst cell"), due);
  }));

test("PageDown scrolls the summary, and Back finds its sort, filter and place", () =>
  withReport(browser, sent, async (page) => {
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => scrollY > 300);
    await page.getByRole("searchbox").fill("ray");
    await page.getByRole("button", { name: "Missed pairs" }).dblclick();
    const link = page.getByRole("link", { name: "ray-sampling" }).first();
    await link.scrollIntoViewIfNeeded();
    const [rows, place] = [await column(page, "Missed pairs"), await page.evaluate(() => scrollY)];
    await link.click();
    await page.getByText("needs WebGL 2").waitFor();
    await page.goBack();
    await page.waitForFunction((due) => scrollY === due, place);
    assert.equal(await page.getByRole("searchbox").inputValue(), "ray");
    assert.equal(await page.locator("[aria-sort=descending]").innerText(), "Missed pairs");
    assert.deepEqual(await column(page, "Missed pairs"), rows);
  }));

test("a level's name stays text", () =>
  withReport(browser, sent, async (page) => {
    await page.getByRole("link", { name: HOSTILE_NAME }).click();
    await page.getByRole("heading", { name: HOSTILE_NAME }).waitFor();
    assert.equal(await page.title(), `${HOSTILE_NAME} · pvsbench`);
    assert.equal(await page.locator("b", { hasText: /^x/ }).count(), 0);
  }));

test("the page alone shows its figures, and gives their files", () =>
  withReport(browser, sent, async (page) => {
    await page.selectOption("#level", { label: "maze:cells=30" });
    await page.getByRole("heading", { name: "maze:cells=30" }).waitFor();
    await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
    for (const [name, extension] of [
      ["PDF", "pdf"],
      ["Data (CSV)", "csv"],
    ]) {
      const [saved] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name }).first().click(),
      ]);
      assert.deepEqual(
        readFileSync(await saved.path()),
        readFileSync(join(results, "figures", "maze-cells-30", `speed-accuracy.${extension}`)),
      );
    }
    assert.match((await page.locator(".command code").textContent()) ?? "", /^pvsbench compare builtin:corridor /);
  }));

test("without WebGL the 3D view says so", () =>
  withReport(browser, sent, async (page) => {
    await page.getByRole("link", { name: "Scene in 3D" }).click();
    await page.getByText("needs WebGL 2").waitFor();
    await page.goBack();
    await page.getByRole("heading", { name: "2 scenes" }).waitFor();
  }));
