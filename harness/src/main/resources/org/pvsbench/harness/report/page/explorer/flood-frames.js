/** The flood along one chain as a sequence of pictures: each target whole, then after each cut, then handed on. */
/** @import { Points, TraceStep } from "../data.js" */
import { counted, percent } from "../format.js";

/**
 * @typedef {object} Frame
 * @property {TraceStep} step
 * @property {string} title
 * @property {string} text
 * @property {Points} source
 * @property {Points} target what is left of it
 * @property {Points[]} separators the newest last
 */

/** @param {TraceStep[]} steps @returns {Frame[]} */
export function framesOf(steps) {
  return steps.flatMap((step, index) => {
    const title = `Portal ${index + 2} of ${steps.length + 1}`;
    const { source, target, cuts } = step;
    const whole = { step, title, source, target, separators: [], text: openingText(step, index) };
    const clipped = cuts.map((cut, made) => ({
      ...whole,
      target: cut.remainder,
      separators: cuts.slice(0, made + 1).map((each) => each.separator),
      text: `Plane ${made + 1} of ${cuts.length} cuts away what no line through source and pass can reach. ${percent(cut.targetShare)} of the target is left.`,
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

/** @param {TraceStep} step @param {number} index */
function openingText(step, index) {
  const start =
    index === 0
      ? "The flood starts at the viewer's portal, which is both source and pass."
      : "The next portal is the target.";
  return `${start} ${step.cuts.length === 0 ? "No plane cuts the target." : `It is clipped by ${counted(step.cuts.length, "plane")}.`}`;
}

/** @param {TraceStep} step @param {boolean} isLast */
function closingText(step, isLast) {
  const source =
    step.sourceShare < 1
      ? `Looking back, ${percent(step.sourceShare)} of the source can see what is left of the target.`
      : "The source keeps its size.";
  return `${source} ${isLast ? "Part of the last portal is left, so the flood keeps the pair." : "What is left of the target becomes the next pass."}`;
}
