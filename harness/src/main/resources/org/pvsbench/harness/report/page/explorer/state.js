/** What the user has chosen in the 3D view, and what follows from it. The panels and the picture are drawn from this. */
/** @import { LoadedTrial, SceneModel } from "../model/scene-model.js" */
import { Comparison } from "../model/comparison.js";
import { framesOf } from "./flood-frames.js";

/**
 * @typedef {object} Choices
 * @property {LoadedTrial} trial
 * @property {boolean} proven whether it is held against the certificate, or else the reference
 * @property {"cells" | "heat" | "cost" | "player"} view
 * @property {boolean} flying
 * @property {number} cell the viewer
 * @property {number | null} target the cell or triangle of which "Why?" is asked
 * @property {number | null} frame of the flood's step-through
 * @property {boolean} portals
 * @property {number} height the share of the scene's height that is not cut away
 */
/** @typedef {ReturnType<typeof stateOf>} State */

/** With no viewer given, it is the one with the worst errors. @param {SceneModel} model @param {LoadedTrial} trial @param {Partial<Choices>} given */
export function firstState(model, trial, given) {
  const state = stateOf(model, {
    trial,
    proven: model.certificate !== null,
    view: "cells",
    flying: false,
    cell: 0,
    frame: null,
    portals: false,
    height: 1,
    ...given,
    target: null,
  });
  const { comparison } = state;
  const cell =
    given.cell ??
    comparison.cellsWithMost("missed")[0] ??
    comparison.cellsWithMost("extra")[0] ??
    comparison.cellsWithMost("agreed")[0] ??
    0;
  return changed(model, changed(model, state, { cell }), { target: given.target });
}

/** A new viewer ends the question that was asked of the last, and a new question its step-through. @param {SceneModel} model @param {State} state @param {Partial<Choices>} change */
export function changed(model, state, change) {
  const cell = change.cell ?? state.cell;
  const asked = change.target === undefined ? state.target : change.target;
  const target = cell !== state.cell || state.comparison.isViewer(cell, asked) ? null : asked;
  const frame = target === state.target ? state.frame : null;
  return stateOf(model, { ...state, frame, ...change, target }, state.comparison);
}

/** @param {SceneModel} model @param {Choices} choices @param {Comparison} [earlier] kept if it still holds */
function stateOf(model, choices, earlier) {
  const bounds = (choices.proven && model.certificate) || model.reference;
  const comparison =
    earlier?.matrix === choices.trial.matrix && earlier.bounds === bounds
      ? earlier
      : new Comparison(choices.trial.matrix, bounds);
  const explanation = choices.target === null ? null : model.sight.explain(choices.cell, choices.target);
  return { ...choices, comparison, explanation, frames: framesOf(explanation?.steps ?? []) };
}
