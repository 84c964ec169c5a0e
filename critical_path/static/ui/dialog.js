/** Modal dialogs: Escape closes them, and focus stays inside until then. */

import { t } from '../wording/words.js';
import { moveAnnouncer } from './announce.js';
import { ICONS, button, iconButton } from './controls.js';
import { el, focusOn } from './dom.js';
import { guardTaps } from './tap-guard.js';

let opened = 0;

/**
 * The controls that can take focus now, in document order.
 * @param {Element} root
 */
export function focusable(root) {
  /** @type {NodeListOf<HTMLElement>} */
  const controls = root.querySelectorAll('a[href], button, input, select, textarea, summary, [tabindex="0"]');
  return [...controls].filter((control) => !control.matches(':disabled') && control.checkVisibility());
}

/**
 * Left alone, Tab would leave a modal dialog for the browser's own toolbar, or for the host's page.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} dialog
 */
function wrapTab(event, dialog) {
  if (event.key !== 'Tab') return;
  const stops = focusable(dialog).filter((control) => !control.matches('[type=radio]:not(:checked)'));
  const edges = event.shiftKey ? [stops[0], dialog.firstChild, dialog] : [stops.at(-1)];
  if (!edges.includes(/** @type {HTMLElement} */ (event.target))) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
}

/**
 * Opens a dialog, which leaves the page when it closes. Its title takes focus unless `focus` is given.
 * @param {object} options
 * @param {string} options.title
 * @param {Node} options.body
 * @param {string} [options.className]
 * @param {HTMLElement} [options.focus]
 * @param {() => void} [options.onClose]
 */
export function openDialog({ title, body, className, focus, onClose }) {
  const heading = el('h2', { id: `dialog-${++opened}`, tabindex: -1 }, title);
  const dialog = el('dialog', { class: className, role: 'dialog', 'aria-labelledby': heading.id }, heading, body);
  dialog.append(iconButton(ICONS.close, t('common-close'), () => dialog.close()));
  dialog.addEventListener('keydown', (event) => wrapTab(event, dialog));
  dialog.addEventListener('close', () => {
    dialog.remove();
    moveAnnouncer();
    guardTaps();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  focusOn(focus ?? heading);
  moveAnnouncer();
  guardTaps();
  return dialog;
}

/**
 * Asks before something that cannot be undone. The safe answer takes focus.
 * @param {{title: string, text: string, action: string}} question
 * @param {AbortSignal} [withdrawn] Closes the question, as a no.
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, action }, withdrawn) {
  return new Promise((resolve) => {
    const cancel = button(t('common-cancel'), () => dialog.close());
    const answers = el(
      'div',
      { class: 'row' },
      cancel,
      button(action, () => dialog.close('yes'), 'danger'),
    );
    const body = el('div', { class: 'stack' }, el('p', {}, text), answers);
    const dialog = openDialog({ title, body, focus: cancel, onClose: () => resolve(dialog.returnValue === 'yes') });
    withdrawn?.addEventListener('abort', () => dialog.close());
  });
}
