/** Making a change, with its reason, and the record of changes made. */

import { announce } from '../ui/announce.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { ops } from './api.js';
import { moment, playerLink, quiet, shortDay } from './parts.js';

/** @import { Action } from './types.js' */

const CORRECTIONS = {
  restore: ['Restore', 'It mends the streak and earns the base XP. The player’s own receipt would replace it.'],
  exclude: ['Exclude', 'The time leaves other players’ comparisons. It keeps its XP and streak.'],
  include: ['Re-include', 'The time counts in other players’ comparisons again.'],
};

/**
 * Asks why, makes the change, and tells the page. A refusal shows in the dialog.
 * @param {{title: string, text: string, action: string, optional?: boolean}} question
 * @param {(reason: string) => Promise<Action>} change
 */
export function askReason({ title, text, action, optional }, change) {
  const section = document.activeElement?.closest('section');
  const reason = el('input', { name: 'reason', required: !optional, maxlength: 500, autocomplete: 'off' });
  const rows = [el('p', {}, text), field(optional ? 'Reason (optional)' : 'Reason', reason, 'Kept on the record.')];
  const body = form(action, rows, async () => {
    const done = await change(reason.value);
    dialog.addEventListener('close', () => {
      // The button that was pressed is about to be redrawn, so focus goes to a place that stays.
      section?.querySelector('h2')?.focus({ preventScroll: true });
      announce('Done.');
      dispatchEvent(new CustomEvent('ops:changed', { detail: done }));
    });
    dialog.close();
  });
  const dialog = openDialog({ title, body, focus: reason });
}

/**
 * @param {keyof typeof CORRECTIONS} kind
 * @param {{player: string, name: string, day: string}} target
 */
export function correct(kind, { player, name, day }) {
  const [action, text] = CORRECTIONS[kind];
  const title = `${action} ${shortDay(day)} for ${name}`;
  askReason({ title, text, action }, (reason) => ops('POST', 'actions', { kind, player, day, reason }));
}

/**
 * @param {keyof typeof CORRECTIONS} kind
 * @param {{player: string, name: string, day: string}} target
 */
export function correctionButton(kind, target) {
  const control = button(CORRECTIONS[kind][0], () => correct(kind, target), 'quiet');
  control.ariaLabel = `${CORRECTIONS[kind][0]} ${shortDay(target.day)} for ${target.name}`;
  return control;
}

/** @param {Action} action */
function undoButton({ id }) {
  const question = { title: `Undo action ${id}`, text: 'It stays on the record, marked as undone.', action: 'Undo' };
  const control = button(
    'Undo',
    () => askReason(question, (reason) => ops('POST', `actions/${id}/undo`, { reason })),
    'quiet',
  );
  control.ariaLabel = question.title;
  return control;
}

/** @param {Action} action */
function entry(action) {
  const { id, kind, player, name, day, reason, undone_at } = action;
  const what =
    kind === 'flag'
      ? [`Flag from ${action.percent_before}% to ${action.percent}%`]
      : [`${CORRECTIONS[kind][0]} ${shortDay(day)} for `, playerLink(player, name)];
  const words = el(
    'div',
    {},
    el('p', {}, ...what),
    quiet(`Action ${id}, ${moment(action.done_at)}. ${reason}`),
    undone_at && quiet(`Undone ${moment(undone_at)}. ${action.undo_reason}`),
  );
  return el('li', {}, words, undone_at ? el('span', { class: 'tag' }, 'Undone') : undoButton(action));
}

/** @param {Action[]} actions */
export function record(actions) {
  return actions.length
    ? el('ul', { class: 'entries' }, ...actions.map(entry))
    : quiet('Nothing has been changed yet.');
}
