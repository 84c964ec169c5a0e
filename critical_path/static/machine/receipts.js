/** The page's receipts: it keeps each until `delivery.js` brings the server's verdict, and then shows that verdict. */

import { DAY_MS } from '../engine/score.js';
import { advancedToToday, withWin } from './progress.js';
import { keyOf } from './state.js';

/** @import { Me, Result, Save } from '../device/types.js' */
/** @import { Answer, Receipt, Stored } from './ports.js' */
/** @import { Outbox, State } from './state.js' */

const KEEP_REFUSED_MS = 32 * DAY_MS;

/** @param {Receipt} receipt */
const identity = ({ attempt, events }) => `${attempt} ${events.at(-1)}`;

/** The wins that are still being saved. @param {Outbox} outbox */
export const waiting = ({ receipts }) => receipts.filter(({ refusedAt }) => !refusedAt);

/**
 * Takes in what is on the disk, which may be older than what this page has done since it asked.
 * @param {Outbox} outbox @param {Stored} stored
 */
export function addStoredReceipts(outbox, stored) {
  const known = new Set([...outbox.answered, ...outbox.receipts.map(identity)]);
  outbox.receipts.push(...stored.receipts.filter((receipt) => !known.has(identity(receipt))));
  outbox.correction = stored.correction;
}

/** Gives each receipt a try. @param {State} state */
export function deliver(state) {
  const { queue, receipts } = state.outbox;
  const wasIdle = queue.isEmpty;
  queue.add(receipts);
  if (wasIdle) sendNext(state);
}

/** @param {State} state */
function sendNext(state) {
  const { outbox, player } = state;
  const next = outbox.queue.next((receipt) => outbox.receipts.includes(receipt));
  if (next) return state.emit('request', player, next.path, next.body, ['onReceiptAnswered', outbox, next.receipt]);
  state.emit('delivered');
  if (state.is('starting') && !state.scene.link) state.emit('read', player, ['onStartGameRead', state.scene, true]);
}

/** @param {State} state @param {Outbox} outbox @param {Receipt} receipt @param {Answer} answer */
export function onReceiptAnswered(state, outbox, receipt, answer) {
  // The page shows another player now. The receipt waits on the disk for its own.
  if (outbox !== state.outbox) return;
  // The socket's answer came first.
  if (!outbox.receipts.includes(receipt)) return sendNext(state);
  const { save, retryInMs } = outbox.queue.answered(answer, state.now.random);
  if (save === 'saved' || save === 'duplicate') confirm(state, receipt, answer.body);
  else if (save === 'rejected' || save === 'too_late') finishReceipt(state, receipt, save, receipt.result);
  else showOutcome(state, receipt, save, receipt.result);
  if (save === 'sign_in_needed') state.emit('signInNeeded');
  if (save === 'saving') state.emit('wake', 'deliver', retryInMs);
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
  outbox.queue.failures = 0;
  // The saved copy must show the win, even if the network goes now.
  if (copy) state.emit('keepMe', (state.copy = withWin(advancedToToday(copy, state.now.wall), result)));
  finishReceipt(state, receipt, result.duplicate ? 'duplicate' : 'saved', result);
  state.emit('confirmed', state.player, result);
}

/** A correction waits until the game's page has a place for it, and is told once. @param {State} state @param {Save | null} save */
export function noteCorrection(state, save) {
  state.emit('note', state.player, 'correction', (state.outbox.correction = save));
}

/**
 * The server has given its verdict. A refused receipt stays on the disk, in case the refusal was one node's mistake.
 * @param {State} state @param {Receipt} receipt @param {Save} save @param {Result} result
 */
function finishReceipt(state, receipt, save, result) {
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
  const { me } = state;
  if (me && save === 'saved' && shown && state.is('won') && isAsForeseen(me, receipt.result, result)) {
    state.me = { ...me, today: result };
  } else state.refresh();
}

/**
 * Whether the device has worked out all that today's win changes, so that it need not ask the server.
 * @param {Me} me @param {Result} granted @param {Result} confirmed
 */
function isAsForeseen(me, granted, confirmed) {
  const gains = (/** @type {Result} */ { streak, xp, stars }) => `${streak} ${xp?.total} ${stars}`;
  return !me.stale && confirmed.day === me.day && gains(granted) === gains(confirmed);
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
