/** Where the keyboard's focus may go, and how it is kept inside a dialog. */

import { topDialog } from './announce.js';
import { focusOn } from './dom.js';

/** The content of a closed `details` has boxes in some browsers, though it is not shown. @param {Element} control */
const isRendered = (control) =>
  control.getClientRects().length > 0 &&
  !control.matches('details:not([open]) > :not(summary), details:not([open]) > :not(summary) *');

/**
 * The controls that can take focus now, in document order.
 * @param {Element} root
 */
export function focusable(root) {
  /** @type {NodeListOf<HTMLElement>} */
  const controls = root.querySelectorAll('a[href], button, input, select, textarea, summary, [tabindex="0"]');
  return [...controls].filter((control) => !control.matches(':disabled') && isRendered(control));
}

/**
 * Left alone, Tab would leave a modal dialog for the browser's own toolbar, or for the host's page.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} dialog
 */
export function wrapTab(event, dialog) {
  if (event.key !== 'Tab') return;
  const stops = focusable(dialog).filter((control) => !control.matches('[type=radio]:not(:checked)'));
  const edges = event.shiftKey ? [stops[0], dialog.firstChild, dialog] : [stops.at(-1)];
  if (!edges.includes(/** @type {HTMLElement} */ (event.target))) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
}

/** Focuses the screen's main button or its heading, for when the control that had focus has gone. */
export function focusScreen() {
  const screen = topDialog() ?? document.querySelector('main');
  focusOn(screen?.querySelector('.primary') ?? screen?.querySelector('h1, h2'));
}
