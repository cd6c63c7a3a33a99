/** Opens the report, and shows the view that the address asks for. */
/** @import { Contents, Level } from "./data.js" */
/** @import { Route } from "./route.js" */
import { byId, el, fill } from "./dom.js";
import { counted } from "./format.js";
import { jsonOf } from "./parts.js";
import { currentRoute, linkTo, UnknownAddress } from "./route.js";
import { summaryOf } from "./summary/summary.js";

/** @typedef {{ element: HTMLElement, start?: () => void, close?: () => void }} View */

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  byId("problem").textContent = event.reason instanceof Error ? event.reason.message : String(event.reason);
  byId("problem").hidden = false;
});

const contents = /** @type {Contents} */ (await jsonOf("contents"));
const levelChoice = /** @type {HTMLSelectElement} */ (byId("level"));
/** The last address of each view, to which its tab leads back. @type {Record<string, Route | undefined>} */
const lastRoutes = {};
/** @type {View | null} */
let shown = null;
let visits = 0;

byId("level-choice").hidden = contents.levels.length < 2;
levelChoice.append(
  el("option", { value: "" }, `All ${counted(contents.levels.length, "scene")}`),
  ...contents.levels.map(({ stored }) => el("option", { value: stored.id }, stored.name)),
);
levelChoice.onchange = () => {
  location.hash = linkTo({ view: levelChoice.value ? viewOf(currentRoute()) : "summary", level: levelChoice.value });
};
history.scrollRestoration = "manual";
addEventListener("click", keepPlace, { capture: true });
addEventListener("scrollend", keepPlace);
addEventListener("routeamended", linkTabs);
addEventListener("hashchange", () => void follow());
void follow();

async function follow() {
  const visit = ++visits;
  const place = /** @type {{ scrollY?: number } | null} */ (history.state)?.scrollY ?? 0;
  byId("problem").hidden = true;
  linkTabs();
  show({ element: el("p", { className: "waiting", role: "status" }, "Loading…") });
  try {
    const view = await viewAt(currentRoute());
    if (visit === visits) {
      show(view);
      scrollTo(0, place);
    } else {
      view.close?.();
    }
  } catch (error) {
    if (visit === visits) {
      show(noticeOf(error instanceof UnknownAddress ? error.message : "This view could not be shown."));
      lastRoutes[viewOf(currentRoute())] = undefined;
      if (!(error instanceof UnknownAddress)) {
        throw error;
      }
    }
  }
}

/** @param {Route} route */
function viewOf(route) {
  return route.view === "3d" ? "3d" : "summary";
}

/** @param {Route} route */
function levelOf(route) {
  const needsLevel = viewOf(route) === "3d" || contents.levels.length === 1;
  return contents.levels.find(({ stored }) => (route.level ? stored.id === route.level : needsLevel));
}

/** @param {Route} route @returns {Promise<View>} */
async function viewAt(route) {
  const level = levelOf(route);
  document.title = `${level?.stored.name ?? counted(contents.levels.length, "scene")} · pvsbench`;
  levelChoice.value = level?.stored.id ?? "";
  if (route.level && !level) {
    throw new UnknownAddress("scene", route.level);
  }
  return level && viewOf(route) === "3d" ? explorerOf(level, route) : { element: await summaryOf(contents, level) };
}

/** A tab leads to where its view was left, unless another scene has been chosen since. */
function linkTabs() {
  const route = currentRoute();
  const level = levelOf(route)?.stored.id;
  lastRoutes[viewOf(route)] = route;
  for (const view of ["summary", "3d"]) {
    const last = lastRoutes[view];
    const lastLevel = last && levelOf(last)?.stored.id;
    const stillHolds = last && (last.level ? lastLevel : true) && (!level || !lastLevel || lastLevel === level);
    byId(`to-${view}`).setAttribute("href", linkTo(stillHolds ? last : { view, level }));
    byId(`to-${view}`).ariaCurrent = view === viewOf(route) ? "page" : null;
  }
}

function keepPlace() {
  if (document.querySelector(".summary")) {
    history.replaceState({ scrollY }, "");
  }
}

/** @param {View} view */
function show(view) {
  shown?.close?.();
  shown = view;
  fill(byId("view"), view.element);
  document.body.classList.toggle("fills-window", view.element.matches(".explorer"));
  view.start?.();
}

/** @param {string} text @returns {View} */
function noticeOf(text) {
  return { element: el("p", { className: "notice", role: "status" }, text) };
}

/** three.js is loaded only here, so the summary never waits for it. @param {Level} level @param {Route} route @returns {Promise<View>} */
async function explorerOf(level, route) {
  if (!level.model || Object.keys(level.model.trials).length === 0) {
    return noticeOf(`The results hold no scene and matrices for ${level.stored.name}, so it cannot be shown in 3D.`);
  }
  if (!offersWebGl()) {
    return noticeOf("The 3D view needs WebGL 2, which this browser does not offer. The summary works without it.");
  }
  const { Explorer } = await import("./explorer/explorer.js");
  return Explorer.open(level, level.model, route);
}

function offersWebGl() {
  const context = el("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}
