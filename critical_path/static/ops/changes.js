/** Making a change, with its reason, and the record of changes made. */

import { announce } from '../ui/announce.js';
import { ICONS, button, icon } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { ops } from './api.js';
import { count, failure, fullDay, moment, nearDay, playerLink, quiet } from './parts.js';

/** @import { Action, RestorePreview, Role } from './types.js' */
/** @typedef {{player: string, name: string, day: string}} Target */

const CORRECTIONS = {
  restore: ['Restore', 'It counts for the streak and earns the base XP. The player’s own receipt would replace it.'],
  exclude: ['Exclude', 'The time leaves other players’ comparisons. It keeps its XP and streak.'],
  include: ['Re-include', 'The time counts in other players’ comparisons again.'],
};
const BOARD_DEEDS = { reroll: 'Reroll', set_board: 'Special board for' };

/** Has the page read everything again. @param {Error} [problem] A failure that no open dialog can show. */
const changed = (problem) => dispatchEvent(new CustomEvent('ops:changed', { detail: problem }));

/** `crypto.randomUUID` is missing from a page on plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Asks why, makes the change, and tells the page. A second try carries the same key, so it cannot act twice.
 * @param {{title: string, text: string, action: string, optional?: boolean, rows?: HTMLElement[]}} question
 * @param {(asking: {reason: string, key: string}, values: Record<string, string>) => Promise<Action>} change
 */
export function askReason({ title, text, action, optional, rows = [] }, change) {
  const section = document.activeElement?.closest('section');
  const key = newKey();
  const reason = el('input', { name: 'reason', required: !optional, maxlength: 500, autocomplete: 'off' });
  const why = field(optional ? 'Reason (optional)' : 'Reason', reason, 'Kept on the record, with your name.');

  function done() {
    // The button that was pressed is about to be redrawn, so focus goes to a place that stays.
    if (!document.querySelector('dialog[open]')) section?.querySelector('h2')?.focus({ preventScroll: true });
    announce('Done.');
    changed();
  }

  const body = form(action, [el('p', {}, text), ...rows, why], async (values) => {
    await change({ reason: reason.value, key }, values).catch((error) => {
      // Only the answer may have been lost, or another operator may have been first.
      changed(dialog.open ? undefined : new Error(`${title}: ${error.message}`));
      throw error;
    });
    if (!dialog.open) return done();
    dialog.addEventListener('close', done);
    dialog.close();
  });
  const dialog = openDialog({ title, body, focus: body.querySelector('input') ?? reason });
}

/** @param {RestorePreview} preview */
function effects({ streak, streak_after, warnings }) {
  const change = streak === streak_after ? `stays at ${count(streak)}` : `goes from ${streak} to ${streak_after}`;
  const warned = warnings.map((warning) => el('p', { class: 'notice alarm' }, icon(ICONS.info), warning));
  return [el('p', {}, `Their streak ${change}.`), ...warned];
}

/** @param {keyof typeof CORRECTIONS} kind @param {Target} target */
export async function correct(kind, { player, name, day }) {
  const [action, text] = CORRECTIONS[kind];
  const title = `${action} ${fullDay(day)} for ${name}`;
  const preview = kind === 'restore' ? ops('GET', `players/${player}/restore/${day}`).then(effects) : [];
  const rows = await Promise.resolve(preview).catch((/** @type {Error} */ error) => error);
  if (document.querySelector('dialog[open]')) return;
  if (rows instanceof Error) openDialog({ title, body: failure(rows), onClose: changed });
  else askReason({ title, text, action, rows }, (asking) => ops('POST', 'actions', { kind, player, day, ...asking }));
}

/** @param {keyof typeof CORRECTIONS} kind @param {Target} target */
export function correctionButton(kind, target) {
  const control = button(CORRECTIONS[kind][0], () => correct(kind, target), 'quiet');
  control.ariaLabel = `${CORRECTIONS[kind][0]} ${nearDay(target.day)} for ${target.name}`;
  return control;
}

/** What was done, up to the player's name. @param {Action} action */
function deed({ kind, day, percent, percent_before }) {
  if (kind === 'flag') return `Flag from ${percent_before}% to ${percent}%`;
  if (kind === 'reroll' || kind === 'set_board') return `${BOARD_DEEDS[kind]} ${fullDay(day)}`;
  return `${CORRECTIONS[kind][0]} ${fullDay(day)} for `;
}

/** @param {Action} action */
function undoButton(action) {
  const text = `This takes back “${deed(action)}${action.name ?? ''}”. It stays on the record, marked as undone.`;
  const question = { title: `Undo action ${action.id}`, text, action: 'Undo' };
  const undo = () => askReason(question, (asking) => ops('POST', `actions/${action.id}/undo`, asking));
  const control = button('Undo', undo, 'quiet');
  control.ariaLabel = question.title;
  return control;
}

/** @param {Action} action @param {Role} role @param {string} today */
function canUndo({ kind, day }, role, today) {
  if (kind in CORRECTIONS) return true;
  return role === 'admin' && (kind === 'flag' || day > today);
}

/** @param {string | null} actor */
const by = (actor) => (actor ? `, by ${actor}` : '');

/** @param {Action[]} actions @param {Role} role @param {string} today */
export function record(actions, role, today) {
  const entries = actions.map((action) => {
    const { id, player, name, actor, reason, undone_at } = action;
    const words = el(
      'div',
      {},
      el('p', {}, deed(action), player && playerLink(player, name)),
      quiet(`Action ${id}, ${moment(action.done_at)}${by(actor)}. ${reason}`),
      undone_at && quiet(`Undone ${moment(undone_at)}${by(action.undo_actor)}. ${action.undo_reason}`),
    );
    if (undone_at) return el('li', {}, words, el('span', { class: 'tag' }, 'Undone'));
    return el('li', {}, words, canUndo(action, role, today) && undoButton(action));
  });
  if (!entries.length) return quiet('Nothing has been changed yet.');
  return el('ul', { class: 'entries', tabindex: 0, 'aria-label': 'Changes' }, ...entries);
}
