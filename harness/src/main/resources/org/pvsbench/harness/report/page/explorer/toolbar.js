/** The choice of view and camera, above the picture. */
/** @import { Geometry } from "../model/geometry.js" */
/** @import { Explorer } from "./explorer.js" */
/** @import { State } from "./state.js" */
import { button, el } from "../dom.js";

export class Toolbar {
  /** Each brings one control into line with the state. @type {((state: State) => void)[]} */
  #followers = [];

  /** @param {Geometry} geometry @param {Explorer} explorer */
  constructor(geometry, explorer) {
    const hasFaces = geometry.listedFaces.size > 0;
    const height = el("input", { type: "range", min: "0", max: "1", step: "0.01", value: "1" });
    height.oninput = () => explorer.change({ height: height.valueAsNumber });
    this.#followers.push((state) => (height.disabled = state.flying));
    this.element = el(
      "div",
      { className: "toolbar" },
      el(
        "div",
        { className: "segments", role: "group", ariaLabel: "View" },
        this.#toggle(
          "Cells",
          (state) => state.view === "cells",
          () => explorer.chooseView("cells"),
        ),
        this.#toggle(
          "Heat map",
          (state) => state.view === "heat",
          () => explorer.chooseView("heat"),
        ),
        hasFaces &&
          this.#toggle(
            "Player",
            (state) => state.view === "player",
            () => explorer.chooseView("player"),
          ),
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
      checkbox("Portals", (portals) => explorer.change({ portals })),

      el("label", { className: "row", title: "Cuts away the upper storeys" }, "Height", height),
      el("span", { className: "spacer" }),
      button("Whole level", () => explorer.showWholeLevel()),
      button("Save PNG", () => explorer.savePicture()),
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

/** @param {string} text @param {(checked: boolean) => void} action */
function checkbox(text, action) {
  const box = el("input", { type: "checkbox", onchange: () => action(box.checked) });
  return el("label", { className: "row" }, box, text);
}
