/** The choice of view and camera, above the picture. */
/** @import { Geometry } from "../model/scene-model.js" */
/** @import { Explorer } from "./explorer.js" */
/** @import { State } from "./state.js" */
import { button, copyButton, el } from "../dom.js";

export class Toolbar {
  /** Each brings one control into line with the state. @type {((state: State) => void)[]} */
  #followers = [];

  /** @param {Geometry} geometry @param {Explorer} explorer */
  constructor(geometry, explorer) {
    const view = (/** @type {string} */ text, /** @type {State["view"]} */ name) =>
      this.#toggle(
        text,
        (state) => state.view === name,
        () => explorer.chooseView(name),
      );
    const portals = el("input", { type: "checkbox", onchange: () => explorer.change({ portals: portals.checked }) });
    const height = el("input", { type: "range", min: "0", max: "1", step: "0.001" });
    height.oninput = () => explorer.change({ height: height.valueAsNumber });
    this.#followers.push((state) => {
      Object.assign(height, { disabled: state.flying, valueAsNumber: state.height });
      portals.checked = state.portals;
    });
    this.element = el(
      "div",
      { className: "toolbar" },
      el(
        "div",
        { className: "segments", role: "group", ariaLabel: "View" },
        view("Seen", "cells"),
        view("Misses", "heat"),
        view("Cost", "cost"),
        geometry.canBeEntered && view("Player", "player"),
      ),
      el(
        "div",
        { className: "segments", role: "group", ariaLabel: "Camera" },
        this.#toggle(
          "Orbit",
          (state) => !state.flying,
          () => explorer.change({ flying: false }),
        ),
        this.#toggle(
          "Fly",
          (state) => state.flying,
          () => explorer.fly(),
        ),
      ),
      "portals" in geometry.shapes && el("label", { className: "row" }, portals, "Portals"),
      el("label", { className: "row", title: "Cuts away the upper storeys" }, "Height", height),
      el("span", { className: "spacer" }),
      el(
        "div",
        { className: "row" },
        button("Whole scene", () => explorer.showWholeScene()),
        copyButton("Copy link", () => explorer.copyLink()),
        button("Save PNG", () => explorer.savePicture()),
      ),
    );
  }

  /** @param {State} state */
  show(state) {
    this.#followers.forEach((follow) => follow(state));
  }

  /** @param {string} text @param {(state: State) => boolean} isOn @param {() => void} action */
  #toggle(text, isOn, action) {
    const toggle = button(text, action);
    this.#followers.push((state) => (toggle.ariaPressed = String(isOn(state))));
    return toggle;
  }
}
