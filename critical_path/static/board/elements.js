/** Builds the board's elements by hand, because a tap must paint fast. Everything else is drawn by Preact. */

/** @typedef {Record<string, string | number | undefined>} Attributes An undefined one is left out. */

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {Node[]} children */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

/** @param {'div' | 'span' | 'button'} tag @param {Attributes} attributes @param {...Node} children */
export const el = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

/** @param {'svg' | 'path' | 'circle'} tag @param {Attributes} attributes @param {...Node} children */
export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * Sets an attribute only if it differs, which spares the browser a restyle and a screen reader a repeat.
 * @param {Element} node @param {string} name @param {string} value
 */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}
