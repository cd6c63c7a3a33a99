/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { countsOf, launch, numberIn, viewerOf, withTrial } from "./browser.js";
import { pvsbench, rowOf, runsOf, scratchFolder } from "./results.js";

const results = scratchFolder();
const METHOD = ["-g", "ray-sampling:points=10,rays=20", "--no-warm-up"];
pvsbench("compare", "builtin:town:triangles=1,cells=2", ...METHOD, "--certify-work", "2000", "-o", results);
const sampler = runsOf(results).find((run) => run.generator === "ray-sampling") ?? assert.fail("no sampler ran");

const browser = await launch();
after(() => browser.close());

/** @param {(page: Page) => Promise<void>} use */
const withSampler = (use) => withTrial(browser, results, "ray-sampling", use);

test("a mesh's counts and costs are those of its files", () =>
  withSampler(async (page) => {
    assert.equal((await countsOf(page, "missed")).total, Number(sampler.proven_missed_pairs));
    assert.equal((await countsOf(page, "missed")).ofCell, Number(sampler.proven_worst_cell_missed_pairs));
    assert.equal(
      (await countsOf(page, "undecided")).total,
      Number(sampler.undecided_missed_pairs) + Number(sampler.undecided_extra_pairs),
    );
    await page.getByRole("button", { name: "Cost" }).click();
    const drawn = numberIn(/draws ([\d,]+)/.exec(await page.locator("#caption").innerText())?.[1] ?? "");
    assert.equal(drawn, rowOf(results, sampler, await viewerOf(page)).length);
  }));

test("from inside a view cell, as much is red as runs.csv says", () =>
  withSampler(async (page) => {
    await page.locator("#worst-camera").click();
    const remark = await page.locator("#remark", { hasText: "is wrong" }).innerText();
    assert.ok(Number(sampler.pixel_error_max) > 0.05);
    assert.ok(Math.abs(parseFloat(remark) / 100 - Number(sampler.pixel_error_max)) < 0.01, remark);
  }));

test("a missed triangle has a witness, and a click asks about another", () =>
  withSampler(async (page) => {
    await page.selectOption("#target", { index: 0 });
    const title = await page.locator(".why-panel h2").innerText();
    assert.match(await page.locator(".why-panel p").innerText(), /misses this pair. This line of sight meets no other/);
    await page.getByRole("button", { name: "Whole scene" }).click();
    await page.locator("canvas").click({ modifiers: ["Shift"] });
    assert.match(await page.locator(".why-panel h2").innerText(), /to triangle \d+/);
    assert.notEqual(await page.locator(".why-panel h2").innerText(), title);
  }));
