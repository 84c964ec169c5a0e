/** Modal dialogs: Escape closes them, and focus stays inside until then. */

import { t } from '../wording/words.js';
import { moveAnnouncer } from './announce.js';
import { ICONS, button, iconButton } from './controls.js';
import { el, focusOn } from './dom.js';
import { wrapTab } from './focus-trap.js';
import { guardTaps } from './tap-guard.js';

let opened = 0;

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
