/** Brings a screen up to date in place, so that its focus, its scroll and a tap under way all survive. */

/** What the player or the page has set since the screen was drawn. */
const KEPT = ['open', 'tabindex'];

/** @param {Node} node */
const kindOf = (node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute('class') : ''}`;

/** @param {HTMLElement} shown @param {HTMLElement} next */
function patchAttributes(shown, next) {
  for (const name of new Set([...shown.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (KEPT.includes(name) || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    // The Content-Security-Policy refuses a style that is set as an attribute.
    else if (name === 'style') shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
}

/**
 * Children are paired in order, by tag and class. One that is kept keeps its own listeners.
 * @param {Node} shown
 * @param {Node} next It is used up.
 */
export function patch(shown, next) {
  if (shown.nodeValue !== next.nodeValue) shown.nodeValue = next.nodeValue;
  if (shown instanceof Element) patchAttributes(/** @type {HTMLElement} */ (shown), /** @type {HTMLElement} */ (next));
  const unpaired = [...shown.childNodes];
  for (const child of [...next.childNodes]) {
    const place = unpaired.findIndex((each) => kindOf(each) === kindOf(child));
    for (const passed of unpaired.splice(0, place)) passed.remove();
    if (place < 0) shown.insertBefore(child, unpaired[0] ?? null);
    else patch(/** @type {Node} */ (unpaired.shift()), child);
  }
  for (const rest of unpaired) rest.remove();
}
