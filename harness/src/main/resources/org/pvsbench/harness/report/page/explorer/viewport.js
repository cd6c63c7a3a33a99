/** The picture with its legend and help, and the picking of cells and triangles in it. */
/** @import { Stage } from "../scene/stage.js" */
/** @import { Explorer } from "./explorer.js" */
/** @import { Depiction, Look } from "./depiction.js" */
/** @import { State } from "./state.js" */
import { el, fill, swatch } from "../dom.js";

/** A pointer that has moved farther, in pixels, was dragging the camera. */
const CLICK_SLACK = 4;
const HELP = {
  orbit: "Drag or Shift+arrows: turn · Right-drag or arrows: pan · Wheel or + −: zoom",
  fly: "W A S D: move · Q E: down, up · Drag or arrows: look",
};

export class Viewport {
  #caption = el("p", { id: "caption", role: "status" });
  #legend = el("div", { className: "keys" });
  #help = el("p", { id: "help", className: "help" });
  #pickHelp;
  /** Words that follow the legend. */
  remark = el("p", { id: "remark", className: "quiet" });

  /** @param {Stage} stage @param {Depiction} depiction @param {Explorer} explorer */
  constructor(stage, depiction, explorer) {
    this.#pickHelp = depiction.pickHelp;
    const { canvas } = stage;
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: "The scene in 3D" });
    canvas.setAttribute("aria-describedby", this.#help.id);

    /** @param {number} x @param {number} y @param {boolean} asksWhy */
    const pick = (x, y, asksWhy) => {
      const choice = depiction.pick(stage.rayThrough(x, y), asksWhy);
      if (choice.target !== undefined && stage.flight.enabled) {
        explorer.ask(choice);
      } else {
        explorer.change(choice);
      }
    };
    let pressedAt = { x: 0, y: 0 };
    canvas.addEventListener("pointerdown", ({ x, y }) => {
      pressedAt = { x, y };
    });
    canvas.addEventListener("click", (event) => {
      if (Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) <= CLICK_SLACK) {
        pick(event.offsetX, event.offsetY, event.shiftKey);
      }
    });
    canvas.addEventListener("keydown", (event) => {
      if (event.key === "Enter") {
        pick(canvas.clientWidth / 2, canvas.clientHeight / 2, event.shiftKey);
      } else if (event.key === "Escape") {
        explorer.change({ target: null });
      }
    });
    const legend = el("div", { className: "legend" }, this.#caption, this.#legend, this.remark);
    this.element = el(
      "div",
      { className: "viewport" },
      legend,
      el("div", { className: "stage" }, canvas, el("span", { className: "crosshair" }), this.#help),
    );
  }

  /** @param {State} state @param {Look} look */
  show(state, { caption, legend }) {
    this.#caption.textContent = caption;
    fill(this.#legend, ...legend.map(({ name, colour }) => el("span", {}, swatch(colour), name)));
    this.#help.textContent =
      (state.flying ? HELP.fly : HELP.orbit) + (state.view === "player" ? "" : ` · ${this.#pickHelp}`);
  }
}
