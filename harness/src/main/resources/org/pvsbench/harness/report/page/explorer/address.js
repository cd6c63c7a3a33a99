/** Turns the state of the 3D view and its camera into the fields of an address, and back. */
/** @import { SceneModel } from "../model/scene-model.js" */
/** @import { Route } from "../route.js" */
/** @import { Choices, State } from "./state.js" */
import { UnknownAddress } from "../route.js";

/** @type {readonly Choices["view"][]} */
const VIEWS = ["cells", "heat", "cost", "player"];

/** @param {SceneModel} model @param {State} state @param {number[]} pose of the camera in use @returns {Route} */
export function routeOf(model, state, pose) {
  const camera = pose.join(",");
  return {
    view: "3d",
    level: model.level.stored.id,
    trial: state.trial.entry.id,
    against: state.proven ? "certificate" : "reference",
    show: state.view,
    cell: String(state.cell),
    target: state.target?.toString(),
    step: state.frame === null ? undefined : String(state.frame + 1),
    portals: state.portals ? "1" : undefined,
    height: String(state.height),
    orbit: state.flying ? undefined : camera,
    fly: state.flying ? camera : undefined,
  };
}

/** The choices that the address makes. @param {SceneModel} model @param {Route} route @returns {Partial<Choices>} */
export function choicesIn(model, route) {
  const bases = model.certificate ? ["reference", "certificate"] : ["reference"];
  return {
    ...(route.against && { proven: oneOf(bases, route.against, "basis") === "certificate" }),
    ...(route.show && { view: oneOf(VIEWS, route.show, "view") }),
    ...(route.cell && { cell: indexBelow(model.level.stored.cells, route.cell, "cell") }),
    ...(route.target && { target: indexBelow(model.geometry.targetCount, route.target, model.geometry.targetNoun) }),
    ...(route.height && { height: numbersIn(route.height, 1, "height")[0] }),
    portals: route.portals === "1",
    flying: Boolean(route.fly),
  };
}

/** @param {State} state @param {Route} route */
export function frameIn(state, route) {
  const step = route.step ? indexBelow(state.frames.length + 1, route.step, "step") : 0;
  return step === 0 ? null : step - 1;
}

/** @param {Route} route */
export function poseIn({ fly, orbit }) {
  return fly ? numbersIn(fly, 5, "camera") : orbit ? numbersIn(orbit, 6, "camera") : null;
}

/** @template {string} Name @param {readonly Name[]} names @param {string} text @param {string} what */
function oneOf(names, text, what) {
  const name = names.find((each) => each === text);
  if (!name) {
    throw new UnknownAddress(what, text);
  }
  return name;
}

/** @param {number} count @param {string} text @param {string} what */
function indexBelow(count, text, what) {
  if (!/^\d+$/.test(text) || Number(text) >= count) {
    throw new UnknownAddress(what, text);
  }
  return Number(text);
}

/** @param {string} text @param {number} count @param {string} what */
function numbersIn(text, count, what) {
  const numbers = text.split(",").map(Number);
  if (numbers.length !== count || !numbers.every(Number.isFinite)) {
    throw new UnknownAddress(what, text);
  }
  return numbers;
}
