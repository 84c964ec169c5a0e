/**
 * A place for the game's dialog at the end of the host's `<body>`. Inside the tile, the dialog would vanish with any
 * menu or panel that holds the tile.
 */

import DIALOG from './dialog.css';
import { addStyles } from './sheets.js';

/** The holder inherits nothing from the page, such as the `pointer-events: none` that some modals put on `<body>`. */
const ISOLATED = ':host { all: initial !important; display: contents !important; }';
/** A host's own modal would take these for a tap outside it, or for its own Escape. */
const CONTAINED_EVENTS = ['click', 'pointerdown', 'mousedown', 'touchstart', 'keydown', 'focusin'];

/**
 * It adds a stylesheet, since the host's own modals save and restore the inline styles of the same elements.
 * @returns {() => void} Lets the page scroll again.
 */
function lockScrolling() {
  const root = document.documentElement;
  // The window takes its overflow from <body> unless <html> has one. Setting the other would move the page to its top.
  const scroller = getComputedStyle(root).overflow === 'visible' ? 'body' : 'html';
  const gutter = innerWidth > root.clientWidth ? 'html { scrollbar-gutter: stable; }' : '';
  return addStyles(document, `${scroller} { overflow: hidden !important; } ${gutter}`);
}

/**
 * @param {() => void} onRestyle Called when the page's look may have changed. A hidden tile cannot notice that itself.
 * @returns {{shadow: ShadowRoot, remove: () => void}}
 */
export function createOverlay(onRestyle) {
  const holder = document.createElement('critical-path-dialog');
  const shadow = holder.attachShadow({ mode: 'open' });
  addStyles(shadow, ISOLATED + DIALOG);
  for (const type of CONTAINED_EVENTS) holder.addEventListener(type, (event) => event.stopPropagation());
  document.body.append(holder);
  const unlock = lockScrolling();
  const observer = new MutationObserver(onRestyle);
  for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
  addEventListener('resize', onRestyle);
  function remove() {
    removeEventListener('resize', onRestyle);
    observer.disconnect();
    holder.remove();
    unlock();
  }
  return { shadow, remove };
}
