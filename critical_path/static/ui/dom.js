/** Builds elements. Strings always become text, never markup. */

/** @typedef {Node | string | null | undefined | false} Child Anything but a node or a string is left out. */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Replaces an element's children.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, name.startsWith('aria-') ? 'true' : '');
    else if (value !== false && value !== null && value !== undefined) node.setAttribute(name, String(value));
  }
  fill(node, ...children);
  return node;
}

/**
 * An HTML element. A function under `onclick`, say, is a listener; `false` and `null` leave an attribute out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, built as `el` builds.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Sets an attribute only if it differs, which spares the browser a restyle and a screen reader a repeat.
 * @param {Element} node
 * @param {string} name
 * @param {string | boolean} value
 */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/**
 * Sets text only if it differs.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * A bare element, for the few that live outside any screen.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 */
export function createElement(tag, attributes = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

let pointing = matchMedia('(pointer: coarse)').matches;
addEventListener('pointerdown', () => (pointing = true), true);
addEventListener('keydown', () => (pointing = false), true);

/**
 * Moves focus, with its ring unless the player is using a finger or a mouse.
 * @param {HTMLElement | null | undefined} element
 */
export function focusOn(element) {
  element?.focus({ preventScroll: true, focusVisible: !pointing });
}

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {() => void} task Runs once the next frame has been painted. */
export function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
}

/**
 * Gives a function that redraws `parent` only when its key changes, so that focus inside it survives other updates.
 * @param {Element} parent
 * @returns {(key: unknown, draw: () => Child[]) => void}
 */
export function redrawer(parent) {
  let shown = '';
  return (key, draw) => {
    const next = JSON.stringify([key]);
    if (next === shown) return;
    shown = next;
    fill(parent, ...draw());
  };
}
