/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, withTrial } from "./browser.js";
import { pvsbench, runsOf, scratchFolder } from "./results.js";

const results = scratchFolder();
pvsbench("compare", "builtin:rooms:cells=50", "-g", "ray-sampling:rays=16,points=1", "--no-warm-up", "-o", results);
const sampler = runsOf(results).find((run) => run.generator === "ray-sampling") ?? assert.fail("no sampler ran");

const browser = await launch();
after(() => browser.close());

/** @param {(page: Page) => Promise<void>} use */
const withSampler = (use) => withTrial(browser, results, "ray-sampling", use);

test("each miss of the worst cell has a line, and the flood keeps it in steps that name their parts", () =>
  withSampler(async (page) => {
    const targets = await page.locator("#target optgroup[label=missed] option").allTextContents();
    assert.equal(targets.length, Number(sampler.proven_worst_cell_missed_pairs));
    let separators = 0;
    assert.deepEqual(
      targets.filter((label) => label.includes("no line")),
      [],
    );
    for (const label of targets.filter((_, at) => at % 4 === 0)) {
      await page.selectOption("#target", { label });
      const texts = await page.locator(".why-panel input").evaluate((/** @type {HTMLInputElement} */ slider) =>
        Array.from({ length: Number(slider.max) + 1 }, (_, step) => {
          slider.valueAsNumber = step;
          slider.dispatchEvent(new Event("input"));
          return document.querySelector(".why-panel p")?.textContent ?? "";
        }),
      );
      assert.match(texts.at(-1) ?? "", /the flood keeps the pair|keeps a neighbour/);
      assert.match(texts[1] ?? texts[0], /The source is .* the pass is|neighbour/);
      assert.doesNotMatch(texts.join(), /plane/i);
      separators += texts.filter((text) => text.startsWith("Separator")).length;
    }
    assert.ok(separators > 0);
  }));

test("a question from the player's view is answered from outside, and Close keeps the focus", () =>
  withSampler(async (page) => {
    await page.getByRole("button", { name: "Player" }).click();
    await page.selectOption("#target", { index: 0 });
    assert.equal(await page.getByRole("button", { name: "Orbit" }).getAttribute("aria-pressed"), "true");
    await page.getByRole("button", { name: "Close" }).click();
    assert.equal(await page.evaluate(() => document.activeElement?.id), "target");
  }));

for (const width of [683, 720, 864]) {
  test(`at ${width} pixels the picture, its controls and the flood's text are all in view`, () =>
    withSampler(async (page) => {
      await page.setViewportSize({ width, height: 700 });
      await page.selectOption("#target", { index: 0 });
      for (const part of ["canvas", "#trial", ".why-panel p", ".why-panel > button", ".toolbar button >> nth=-1"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box && box.x + box.width <= width && box.y >= 0 && box.y + box.height <= 700, part);
      }
      assert.ok(((await page.locator(".why-panel p").boundingBox())?.width ?? 0) > width / 2);
      assert.ok(((await page.locator("canvas").boundingBox())?.height ?? 0) > 300);
    }));
}
