/** The answer to "Why?" in words, and the controls of the flood's step-through. */
/** @import { Geometry } from "../model/scene-model.js" */
/** @import { Explorer } from "./explorer.js" */
/** @import { State } from "./state.js" */
import { button, el } from "../dom.js";
import { counted } from "../format.js";

const STANDING = {
  agreed: "The trial keeps this pair.",
  missed: "The trial misses this pair.",
  extra: "The trial keeps this pair as an extra.",
  undecided: "The certificate leaves this pair undecided.",
  hidden: "The trial culls this pair.",
};

export class WhyPanel {
  #title = el("h2");
  #text = el("p", { role: "status" });
  /** 0 is the whole line, and the frames follow. */
  #position = el("input", { type: "range", min: "0", ariaLabel: "Step of the flood" });
  #next;
  #targetNoun;
  #controls;

  /** @param {Geometry} geometry @param {Explorer} explorer */
  constructor(geometry, explorer) {
    this.#targetNoun = geometry.targetNoun;
    const moveBy = (/** @type {number} */ steps) => {
      this.#position.stepUp(steps);
      explorer.ask({ frame: this.#position.valueAsNumber === 0 ? null : this.#position.valueAsNumber - 1 });
    };
    this.#position.oninput = () => moveBy(0);
    this.#next = button("", () => moveBy(1), { className: "primary" });
    this.#controls = el(
      "div",
      { className: "row" },
      button("Back", () => moveBy(-1)),
      this.#position,
      this.#next,
    );
    const close = button("Close", () => explorer.closeQuestion());
    this.element = el(
      "section",
      { className: "why-panel", ariaLabel: "Why?" },
      el("div", {}, this.#title, this.#text),
      this.#controls,
      close,
    );
  }

  /** @param {State} state */
  show(state) {
    const { cell, target, frames, frame } = state;
    this.element.hidden = target === null;
    if (target === null) {
      return;
    }
    this.#controls.hidden = frames.length === 0;
    this.#position.max = String(frames.length);
    this.#position.valueAsNumber = frame === null ? 0 : frame + 1;
    this.#next.textContent = frame === null ? "Step through the flood" : "Next";
    this.#title.textContent = `Cell ${cell} to ${this.#targetNoun} ${target}${frame === null ? "" : ` · ${frames[frame].title}`}`;
    this.#text.textContent =
      frame === null
        ? `${STANDING[state.comparison.kindOf(cell, target)]} ${evidenceOf(state, target)}`
        : frames[frame].text;
  }
}

/** @param {State} state @param {number} target */
function evidenceOf({ explanation, comparison, cell, proven }, target) {
  if (explanation) {
    const { length } = explanation.portals;
    const way = length === 0 ? "meets no other triangle" : `passes ${counted(length, "portal")}`;
    const noSteps = length === 1 ? " The flood keeps a neighbour without any step." : "";
    return `This line of sight ${way} and proves it visible.${noSteps}`;
  }
  const { lower, upper } = comparison.bounds;
  if (!upper.sees(cell, target)) {
    return proven
      ? "It is proven hidden, so there is no line of sight."
      : "The reference culls it, and the report carries no line of sight for it.";
  }
  if (!proven) {
    return "The reference keeps it, but the report carries no line of sight for it: the pair may truly be hidden.";
  }
  return lower.sees(cell, target)
    ? "It is proven visible; the line is among the certificate's witnesses, but not in this report."
    : "No line of sight was found, nor a proof that there is none.";
}
