/** A win is kept as a receipt, and sent again and again until the server accepts or refuses it. */

import { DAY_MS } from '../engine/score.js';
import { advancedToToday, withWin } from './progress.js';
import { keyOf } from './state.js';

/** @import { Result, Save } from '../device/types.js' */
/** @import { Answer, Receipt, Stored } from './ports.js' */
/** @import { Outbox, State } from './state.js' */

const REFUSALS = ['not_solved', 'bad_event', 'bad_attempt', 'no_such_puzzle'];
const KEEP_REFUSED_MS = 32 * DAY_MS;

/** @param {Receipt} receipt */
const identity = ({ attempt, events }) => `${attempt} ${events.at(-1)}`;

/** The wins that are still being saved. @param {Outbox} outbox */
export const waiting = ({ receipts }) => receipts.filter(({ refusedAt }) => !refusedAt);

/**
 * Takes in what is on the disk, which may be older than what this page has done since it asked.
 * @param {Outbox} outbox @param {Stored} stored
 */
export function restock(outbox, stored) {
  const known = new Set([...outbox.answered, ...outbox.receipts.map(identity)]);
  outbox.receipts.push(...stored.receipts.filter((receipt) => !known.has(identity(receipt))));
  outbox.correction = stored.correction;
}

/** Gives each receipt a try, one at a time, so that they arrive in the order of their days. @param {State} state */
export function deliver(state) {
  const { outbox } = state;
  const idle = !outbox.queue.length;
  outbox.queue.push(...outbox.receipts.filter((receipt) => !outbox.queue.includes(receipt)));
  if (idle) sendNext(state);
}

/** @param {State} state */
function sendNext(state) {
  const { outbox, player } = state;
  const [receipt] = (outbox.queue = outbox.queue.filter((each) => outbox.receipts.includes(each)));
  if (receipt) {
    const body = { attempt: receipt.attempt, events: receipt.events };
    return state.emit('request', player, '/api/receipts', body, ['receiptAnswered', outbox, receipt]);
  }
  state.emit('delivered');
  if (state.is('starting') && !state.scene.link) state.emit('read', player, ['startFrom', state.scene, true]);
}

/** @param {State} state @param {Outbox} outbox @param {Receipt} receipt @param {Answer} answer */
export function receiptAnswered(state, outbox, receipt, { body, failure }) {
  // The page shows another player now. The receipt waits on the disk for its own.
  if (outbox !== state.outbox) return;
  outbox.queue.shift();
  const code = failure?.code ?? '';
  if (!outbox.receipts.includes(receipt)) return sendNext(state);
  if (body?.size) confirm(state, receipt, body);
  else if (code === 'too_late') settle(state, receipt, code, receipt.result);
  else if (REFUSALS.includes(code)) settle(state, receipt, 'rejected', receipt.result);
  else if (code === 'sign_in_needed' || code === 'wrong_player') {
    showOutcome(state, receipt, 'sign_in_needed', receipt.result);
    state.emit('signInNeeded');
  } else {
    showOutcome(state, receipt, 'saving', receipt.result);
    state.backOff('deliver', ++outbox.failures, failure?.retryAfterMs);
    if (failure?.retryAfterMs) outbox.queue = [];
  }
  sendNext(state);
}

/** @param {State} state @param {Receipt} receipt @param {Result} result The one that stands. */
export function confirm(state, receipt, result) {
  const { outbox, copy } = state;
  if (!outbox.receipts.includes(receipt)) return;
  // The socket does not say when another log got there first, but then the figures are that log's.
  const figures = (/** @type {Result} */ { day, elapsed_ms, moves }) => `${day && elapsed_ms} ${moves}`;
  result = { ...result, duplicate: result.duplicate ?? figures(result) !== figures(receipt.result) };
  outbox.confirmed.push(result);
  outbox.failures = 0;
  // The saved copy must show the win, even if the network goes now.
  if (copy) state.emit('keepMe', (state.copy = withWin(advancedToToday(copy, state.now.wall), result)));
  settle(state, receipt, result.duplicate ? 'duplicate' : 'saved', result);
  state.emit('confirmed', state.player, result);
}

/** A correction waits until the game's page has a place for it, and is told once. @param {State} state @param {Save | null} save */
export function noteCorrection(state, save) {
  state.emit('note', state.player, 'correction', (state.outbox.correction = save));
}

/** @param {State} state @param {Receipt} receipt @param {Save} save @param {Result} result */
function settle(state, receipt, save, result) {
  const { outbox, player, now } = state;
  const { key, refusedAt } = receipt;
  outbox.answered.add(identity(receipt));
  outbox.receipts = outbox.receipts.filter((each) => each !== receipt);
  const accepted = save === 'saved' || save === 'duplicate';
  if (accepted || now.wall - (refusedAt ?? now.wall) > KEEP_REFUSED_MS) state.emit('remove', player, 'receipts', key);
  else if (!refusedAt) state.emit('put', player, 'receipts', Object.assign({ refusedAt: now.wall }, receipt));
  if (refusedAt && save !== 'saved') return;
  if (!refusedAt) state.emit('remove', player, 'games', key);
  const shown = showOutcome(state, receipt, save, result);
  if (refusedAt) noteCorrection(state, null);
  else if (save !== 'saved' && !(shown && state.is('won'))) noteCorrection(state, save);
  state.refresh();
}

/**
 * @param {State} state @param {Receipt} receipt @param {Save} save @param {Result} result
 * @returns {boolean} Whether this win is the one on show.
 */
function showOutcome(state, receipt, save, result) {
  const { scene } = state;
  if (scene.win ? scene.win.receipt !== receipt : !scene.result || keyOf(scene.result) !== receipt.key) return false;
  state.unlink();
  Object.assign(scene, { save, result, comparison: result.day ? (result.comparison ? 'ready' : 'failed') : null });
  return true;
}
