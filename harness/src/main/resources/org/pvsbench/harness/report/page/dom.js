/** Builds elements. Strings always become text nodes, so a user's text is never read as markup. */

const COPIED_MILLISECONDS = 2000;

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {...Child} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

/** An element of page.html. @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text @param {() => unknown} action @param {Partial<HTMLButtonElement>} properties */
export function button(text, action, properties = {}) {
  return el("button", { type: "button", onclick: () => void action(), ...properties }, text);
}

/** A button that says for a moment that it has copied. @param {string} text @param {() => Promise<void>} copy */
export function copyButton(text, copy) {
  const element = button(text, async () => {
    await copy();
    element.textContent = "Copied";
    setTimeout(() => (element.textContent = text), COPIED_MILLISECONDS);
  });
  return element;
}

/** @param {string} colour */
export function swatch(colour) {
  const element = el("span", { className: "swatch" });
  element.style.background = colour;
  return element;
}

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  el("a", { href: URL.createObjectURL(blob), download: name }).click();
}
