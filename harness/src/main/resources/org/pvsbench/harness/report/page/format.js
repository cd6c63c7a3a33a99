/** How numbers and trials are spelt, the same in every locale. Only a true zero reads as 0. */
/** @import { Level, Range, Trial } from "./data.js" */

const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const SIGNIFICANT = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

/** @param {number} value */
export const count = (value) => WHOLE.format(value);

/** @param {number} value @param {string} noun */
export const counted = (value, noun) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** As `Shares.percent` does in Java, for the shares that the page itself computes. @param {number} share */
export const percent = (share) => (share < 1 && share >= 0.9995 ? ">99.9%" : `${SIGNIFICANT.format(100 * share)}%`);

/** @param {number} value */
export const seconds = (value) =>
  value > 0 && value < 0.9995 ? `${SIGNIFICANT.format(1000 * value)} ms` : `${SIGNIFICANT.format(value)} s`;

/** @param {Range} ends */
export const range = ({ least, most }) => (least === most ? count(least) : `${count(least)} to ${count(most)}`);

/** Names what tells a trial from the others of its series. @param {Level} level @returns {(trial: Trial) => string} */
export function variantNamer(level) {
  const severalSeeds = new Set(level.trials.map((trial) => trial.seed)).size > 1;
  const repeated = level.trials.some((trial) => trial.repeat > 1);
  return (trial) =>
    [trial.setting, severalSeeds && `seed ${trial.seed}`, repeated && `repeat ${trial.repeat}`]
      .filter(Boolean)
      .join(", ");
}
