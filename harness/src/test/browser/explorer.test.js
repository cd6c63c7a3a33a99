/** @import { Page } from "playwright-core" */
/** @import { Run } from "./results.js" */
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { countsOf, launch, numberIn, savedPicture, tabTo, viewerOf, withReport, withTrial } from "./browser.js";
import { pvsbench, rowOf, runsOf, scratchFolder } from "./results.js";

const LEVEL = "builtin:rooms:cells=80";
const METHODS = ["-g", "ray-sampling:rays=16,points=1", "-g", "portal-flood:clip=none", "--no-warm-up"];

// So little work leaves the certificate with undecided pairs.
const results = scratchFolder();
pvsbench("compare", LEVEL, ...METHODS, "--certify-work", "1000", "-o", results);
const runs = runsOf(results);
const sampler = /** @type {Run} */ (runs.find((run) => run.generator === "ray-sampling"));
const reference = /** @type {Run} */ (runs.find((run) => run.is_reference === "true"));

const browser = await launch();
after(() => browser.close());

/** @param {(page: Page) => Promise<void>} use */
const withSampler = (use) => withTrial(browser, results, "ray-sampling", use);

/** @param {Page} page */
function captionsOfAllCells(page) {
  return page.locator("#cell").evaluate((/** @type {HTMLInputElement} */ input) =>
    Array.from({ length: Number(input.max) + 1 }, (_, cell) => {
      input.valueAsNumber = cell;
      input.dispatchEvent(new Event("change"));
      return document.getElementById("caption")?.textContent ?? "";
    }),
  );
}

test("each trial's counts are those of runs.csv", () =>
  withSampler(async (page) => {
    assert.ok(Number(sampler.undecided_missed_pairs) > 0);
    for (const run of runs) {
      await page.selectOption("#trial", run.trial);
      await page.waitForURL((url) => url.hash.includes(run.trial));
      await page.selectOption("#basis", "certificate");
      assert.equal((await countsOf(page, "missed")).total, Number(run.proven_missed_pairs));
      assert.equal((await countsOf(page, "extra")).total, Number(run.proven_extra_pairs));
      assert.equal(
        (await countsOf(page, "undecided")).total,
        Number(run.undecided_missed_pairs) + Number(run.undecided_extra_pairs),
      );
      await page.selectOption("#basis", "reference");
      assert.equal((await countsOf(page, "missed")).total, Number(run.missed_pairs));
      assert.equal((await countsOf(page, "extra")).total, Number(run.extra_pairs));
      assert.equal((await countsOf(page, "agreed")).total, Number(run.visible_pairs) - Number(run.extra_pairs));
    }
  }));

test("a click picks a cell, and another goes to the worst", () =>
  withSampler(async (page) => {
    const first = await viewerOf(page);
    assert.equal(first, Number(sampler.proven_worst_cell));
    await page.selectOption("#basis", "reference");
    await page.locator("canvas").click();
    const cell = await viewerOf(page);
    assert.notEqual(cell, first);
    const seen = rowOf(results, sampler, cell);
    assert.equal(
      (await countsOf(page, "missed")).ofCell,
      rowOf(results, reference, cell).filter((due) => !seen.includes(due)).length,
    );
    assert.equal((await countsOf(page, "agreed")).ofCell, seen.length);

    await page.locator(".chips button").first().click();
    assert.equal(await viewerOf(page), Number(sampler.worst_cell));
    assert.equal((await countsOf(page, "missed")).ofCell, Number(sampler.worst_cell_missed_pairs));
    await page.getByRole("button", { name: "Misses" }).click();
    assert.match(
      await page.locator(".keys").innerText(),
      new RegExp(`to ${sampler.worst_cell_missed_pairs}\\s+no sample \\(${sampler.unsampled_cells} `),
    );
  }));

test("the player's view has the pixel error and the faces of runs.csv", () =>
  withSampler(async (page) => {
    await page.selectOption("#basis", "reference");
    await page.locator("#worst-camera").click();
    const remark = await page.locator("#remark", { hasText: "is wrong" }).innerText();
    assert.ok(Number(sampler.pixel_error_max) > 0.02);
    assert.ok(Math.abs(parseFloat(remark) / 100 - Number(sampler.pixel_error_max)) < 0.002, remark);

    await page.getByRole("button", { name: "Orbit" }).click();
    const captions = await captionsOfAllCells(page);
    const sum = (/** @type {RegExp} */ count) =>
      captions.reduce((total, caption) => total + numberIn(count.exec(caption)?.[1] ?? ""), 0);
    assert.equal(sum(/([\d,]+) missed/), Number(sampler.missed_faces));
    assert.equal(sum(/([\d,]+) of/) / captions.length, Number(sampler.faces_per_cell));
  }));

test("the keyboard alone asks why, steps through the flood, picks and flies", () =>
  withSampler(async (page) => {
    await tabTo(page, page.locator("#target"));
    await page.keyboard.press("ArrowDown");
    const answer = page.locator(".why-panel p");
    assert.match(await answer.innerText(), /^The trial misses this pair. This line of sight passes \d+ portals/);
    await tabTo(page, page.locator(".why-panel .primary"));
    await page.keyboard.press("Enter");
    assert.match(await answer.innerText(), /^The flood starts/);
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("End");
    assert.match(await answer.innerText(), /the flood keeps the pair/);

    const first = await viewerOf(page);
    await tabTo(page, page.getByRole("button", { name: "Whole scene" }));
    await page.keyboard.press("Enter");
    await tabTo(page, page.locator("canvas"));
    await page.keyboard.press("Enter");
    const picked = await viewerOf(page);
    assert.notEqual(picked, first);

    await tabTo(page, page.getByRole("button", { name: "Player" }));
    await page.keyboard.press("Enter");
    await page.keyboard.down("w");
    await page.locator(".legend", { hasText: new RegExp(`From cell (?!${picked}:)|in no cell`) }).waitFor();
  }));

test("the saved PNG shows the misses", () =>
  withSampler(async (page) => {
    const { bytes } = await savedPicture(page);
    const picture = await page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(200, 200).getContext("2d"));
      pen.drawImage(image, 0, 0, 200, 200);
      const { data } = pen.getImageData(0, 0, 200, 160);
      return {
        width: image.width,
        redPixels: data.filter((red, at) => at % 4 === 0 && red > data[at + 1] + 80).length,
      };
    }, bytes.toString("base64"));
    assert.equal(picture.width, 2400);
    assert.ok(picture.redPixels > 100);
  }));

test("the verdict follows the choice of what the trial is held against", () =>
  withSampler(async (page) => {
    await page.selectOption("#basis", "reference");
    const share = parseFloat(/([\d.]+)% missed/.exec(await page.locator("#verdict").innerText())?.[1] ?? "");
    assert.equal(share, Number((100 * Number(sampler.miss_rate)).toPrecision(3)));
    await page.selectOption("#basis", "certificate");
    assert.doesNotMatch(await page.locator("#verdict").innerText(), /reference/);
  }));

test("the heat map of cost adds up to the faces of runs.csv", () =>
  withSampler(async (page) => {
    await page.getByRole("button", { name: "Cost" }).click();
    const costs = (await captionsOfAllCells(page)).map((caption) =>
      numberIn(/draws ([\d,]+)/.exec(caption)?.[1] ?? ""),
    );
    assert.equal(costs.reduce((a, b) => a + b) / costs.length, Number(sampler.faces_per_cell));
    assert.match(await page.locator(".keys").innerText(), new RegExp(`to ${Math.max(...costs)}$`));
  }));

test("a button visits each cell that got no sample", async () => {
  const folder = scratchFolder();
  pvsbench("compare", LEVEL, "-g", "ray-sampling:rays=4,step=128", "--no-certify", "--no-warm-up", "-o", folder);
  const unsampled = Number(runsOf(folder).find((run) => run.generator === "ray-sampling")?.unsampled_cells);
  assert.ok(unsampled > 1);
  await withReport(browser, folder, async (page) => {
    await page.getByRole("link", { name: "ray-sampling" }).click();
    const visited = new Set();
    for (let press = 0; press <= unsampled; press++) {
      await page.locator("#unsampled").dispatchEvent("click");
      await page.getByText("got no sample").waitFor();
      visited.add(await viewerOf(page));
    }
    assert.equal(visited.size, unsampled);
  });
});

test("a bare portal file, with no certificate, has cells to pick and lines to show", async () => {
  const folder = scratchFolder();
  pvsbench("export", LEVEL, "-o", join(folder, "bare.prt"));
  pvsbench(
    "compare",
    join(folder, "bare.prt"),
    "-g",
    "guided-lines:lines=20",
    "--no-certify",
    "--no-warm-up",
    "-o",
    join(folder, "results"),
  );
  await withReport(browser, join(folder, "results"), async (page) => {
    await page.getByRole("link", { name: "guided-lines" }).click();
    await page.selectOption("#target", { index: 0 });
    assert.match(await page.locator(".why-panel p").innerText(), /misses this pair. This line of sight/);
    assert.equal(await page.getByRole("button", { name: "Player" }).count(), 0);
    const first = await viewerOf(page);
    await page.locator("canvas").click();
    assert.notEqual(await viewerOf(page), first);
  });
});
