/** Opens a report from disk in headless Chromium, and watches for errors and requests. */
/** @import { Browser, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-rasterization"];

/** @param {{ webGl?: boolean }} options */
export function launch({ webGl = true } = {}) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [...OFFLINE, ...(webGl ? SOFTWARE_GL : ["--disable-gpu", "--disable-3d-apis"])],
  });
}

/**
 * Fails if the page logs an error or asks for anything but itself.
 * @param {Browser} browser
 * @param {string} folder
 * @param {(page: Page) => Promise<void>} use
 */
export async function withReport(browser, folder, use) {
  const url = pathToFileURL(join(folder, "index.html")).href;
  const page = await browser.newPage({
    viewport: { width: 1200, height: 720 },
    offline: true,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) =>
      request.url().split("#")[0] === url ||
      /^(data|blob):/.test(request.url()) ||
      faults.push(`requested ${request.url()}`),
  );
  try {
    await page.goto(url);
    await page.getByRole("heading", { level: 1 }).waitFor();
    await use(page);
    assert.equal(await page.locator("#problem").textContent(), "");
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** Opens the first trial of that method in 3D. @param {Browser} browser @param {string} folder @param {string} method @param {(page: Page) => Promise<void>} use */
export function withTrial(browser, folder, method, use) {
  return withReport(browser, folder, async (page) => {
    await page.getByRole("link", { name: method }).first().click();
    await page.locator("#caption").waitFor();
    await use(page);
  });
}

/** @param {Page} page @param {string} kind */
export async function countsOf(page, kind) {
  const [ofCell, total] = await page.locator("#counts tbody tr", { hasText: kind }).locator("td").allTextContents();
  return { ofCell: numberIn(ofCell), total: numberIn(total) };
}

/** @param {Page} page */
export const viewerOf = async (page) => Number(await page.inputValue("#cell"));

/** The bytes of the picture that "Save PNG" gives. @param {Page} page */
export async function savedPicture(page) {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save PNG" }).click(),
  ]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

/** A count as the page spells it. @param {string | null} text */
export function numberIn(text) {
  return Number(text?.replaceAll(",", ""));
}

/** Presses Tab until the element has the focus. @param {Page} page @param {import("playwright-core").Locator} target */
export async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) {
      return;
    }
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${target}`);
}
