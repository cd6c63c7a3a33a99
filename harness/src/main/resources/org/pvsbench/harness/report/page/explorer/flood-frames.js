/** The flood along one chain as a sequence of pictures: each target whole, then after each cut, then handed on. */
/** @import { Points } from "../data.js" */
/** @import { FloodStep } from "../model/flood-steps.js" */
import { counted, percent } from "../format.js";

/**
 * @typedef {object} Frame
 * @property {FloodStep} step
 * @property {string} title
 * @property {string} text
 * @property {Points} source
 * @property {Points} target what is left of it
 * @property {Points[]} separators the newest last
 */

/** @param {FloodStep[]} steps @returns {Frame[]} */
export function framesOf(steps) {
  return steps.flatMap((step, index) => {
    const title = `Portal ${index + 2} of ${steps.length + 1}`;
    const { source, target, cuts } = step;
    const whole = { step, title, source, target, separators: [], text: openingText(step, index) };
    const clipped = cuts.map((cut, made) => ({
      ...whole,
      target: cut.remainder,
      separators: cuts.slice(0, made + 1).map((each) => each.separator),
      text: `Separator ${made + 1} of ${cuts.length} touches the source and the pass on opposite sides, so no line through both gets behind it. ${percent(cut.targetShare)} of the target is left.`,
    }));
    const handedOn = {
      ...whole,
      source: step.nextSource,
      target: step.nextPass,
      text: closingText(step, index === steps.length - 1),
    };
    return [whole, ...clipped, handedOn];
  });
}

/** @param {FloodStep} step @param {number} index */
function openingText(step, index) {
  if (index === 0) {
    return "The flood starts. The source is the portal by which lines leave the viewer's cell, the pass is the last portal that they went through, and the target is the next. Here source and pass are one, so the target stays whole.";
  }
  const cuts =
    step.cuts.length === 0 ? "They reach all of it." : `It is cut by ${counted(step.cuts.length, "separator")}.`;
  return `The next portal is the target. Lines must reach it from the source, the first portal, through the pass, the last. ${cuts}`;
}

/** @param {FloodStep} step @param {boolean} isLast */
function closingText(step, isLast) {
  const source =
    step.sourceShare < 1
      ? `Looking back, ${percent(step.sourceShare)} of the source can see what is left of the target.`
      : "The source keeps its size.";
  const end =
    step.nextPass.length > 0
      ? "Part of the last portal is left, so the flood keeps the pair."
      : "What is left of the last portal is too thin for this page to draw.";
  return `${source} ${isLast ? end : "What is left of the target becomes the next pass."}`;
}
