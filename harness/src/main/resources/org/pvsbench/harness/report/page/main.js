/** Opens the report, and shows the view that the address asks for. */
/** @import { Contents, Level } from "./data.js" */
import { byId, el, fill } from "./dom.js";
import { counted } from "./format.js";
import { jsonOf } from "./parts.js";
import { currentRoute, linkTo } from "./route.js";
import { summaryOf } from "./summary/summary.js";

/** @typedef {{ element: HTMLElement, start?: () => void, close?: () => void }} View */

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  byId("problem").textContent = event.reason instanceof Error ? event.reason.message : String(event.reason);
  byId("problem").hidden = false;
});

const contents = /** @type {Contents} */ (await jsonOf("contents"));
const levelChoice = /** @type {HTMLSelectElement} */ (byId("level"));
/** @type {View | null} */
let shown = null;
let visits = 0;

byId("level-choice").hidden = contents.levels.length < 2;
levelChoice.append(
  el("option", { value: "" }, `All ${counted(contents.levels.length, "level")}`),
  ...contents.levels.map(({ stored }) => el("option", { value: stored.id }, stored.name)),
);
levelChoice.onchange = () => {
  location.hash = linkTo({ view: levelChoice.value ? currentRoute().view : "summary", level: levelChoice.value });
};
addEventListener("hashchange", () => void follow());
void follow();

async function follow() {
  const visit = ++visits;
  const route = currentRoute();
  const needsLevel = route.view === "3d" || contents.levels.length === 1;
  const level =
    contents.levels.find(({ stored }) => stored.id === route.level) ?? (needsLevel ? contents.levels[0] : undefined);
  markNavigation(route.view, level);
  show({ element: el("p", { className: "waiting", role: "status" }, "Loading…") });
  try {
    const view =
      level && route.view === "3d" ? await explorerOf(level, route.trial) : { element: summaryOf(contents, level) };
    if (visit === visits) {
      show(view);
    } else {
      view.close?.();
    }
  } catch (error) {
    if (visit === visits) {
      show({ element: el("div") });
      throw error;
    }
  }
}

/** @param {string} view @param {Level | undefined} level */
function markNavigation(view, level) {
  document.title = `${level?.stored.name ?? counted(contents.levels.length, "level")} · pvsbench`;
  levelChoice.value = level?.stored.id ?? "";
  byId("problem").hidden = true;
  for (const [id, target] of /** @type {const} */ ([
    ["to-summary", "summary"],
    ["to-explorer", "3d"],
  ])) {
    byId(id).setAttribute("href", linkTo({ view: target, level: level?.stored.id }));
    byId(id).ariaCurrent = target === view ? "page" : null;
  }
}

/** @param {View} view */
function show(view) {
  shown?.close?.();
  shown = view;
  fill(byId("view"), view.element);
  byId("view").scrollTop = 0;
  view.start?.();
}

/** three.js is loaded only here, so the summary never waits for it. @param {Level} level @param {string | undefined} trial @returns {Promise<View>} */
async function explorerOf(level, trial) {
  if (!level.model || Object.keys(level.model.trials).length === 0) {
    const text = `The results hold no scene and matrices for ${level.stored.name}, so it cannot be shown in 3D.`;
    return { element: el("p", { className: "notice" }, text) };
  }
  if (!offersWebGl()) {
    return {
      element: el(
        "p",
        { className: "notice" },
        "The 3D view needs WebGL 2, which this browser does not offer. The summary works without it.",
      ),
    };
  }
  const { Explorer } = await import("./explorer/explorer.js");
  return Explorer.open(level, level.model, trial);
}

function offersWebGl() {
  const context = el("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}
