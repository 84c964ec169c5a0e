/** Speaks to screen readers through two live regions. */

import { createElement } from './dom.js';

const polite = createElement('div', { 'aria-live': 'polite', 'aria-atomic': 'true' });
const assertive = createElement('div', { 'aria-live': 'assertive', 'aria-atomic': 'true' });
const regions = createElement('div', { class: 'visually-hidden' });
regions.append(polite, assertive);

/** The dialog in front, if one is open. */
export function topDialog() {
  return [...document.querySelectorAll('dialog')].findLast((dialog) => dialog.open);
}

/** A modal dialog silences all that is outside it, so the regions follow the dialog in front. */
export function moveAnnouncer() {
  polite.textContent = assertive.textContent = '';
  (topDialog() ?? document.body).append(regions);
}

/**
 * @param {string} text
 * @param {'polite' | 'assertive'} [urgency]
 */
export function announce(text, urgency = 'polite') {
  // A new node each time, so that the same words are spoken again.
  (urgency === 'polite' ? polite : assertive).replaceChildren(Object.assign(createElement('p'), { textContent: text }));
}

moveAnnouncer();
