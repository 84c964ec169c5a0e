/** The device's own verdict on a solved board, from local state alone. */

import { asPlayed } from '../engine/marks.js';
import { stimXp, tally } from '../engine/score.js';
import { flush } from './link.js';
import { withWin } from './progress.js';
import { deliver } from './receipts.js';

/** @import { Me, Result } from '../device/types.js' */
/** @import { Outbox, State } from './state.js' */

const SOCKET_FIRST_MS = 2000;
/** For this long a win stays on show even though its day is over. */
const SHOW_WIN_MS = 60000;

/** @param {State} state @param {import('./play.js').Play} play */
export function grantWin(state, play) {
  const { scene, outbox, player, now } = state;
  const { key, attempt, day, puzzle, size } = play.about;
  const log = asPlayed(play.log);
  const counts = { ...tally(log.events).counts, ...(puzzle && { elapsed_ms: log.ms }) };
  const before = /** @type {Me} */ (state.me);
  const xp = day && before.full_product ? stimXp(Math.floor(counts.elapsed_ms / 1000)) : null;
  /** @type {Result} */
  const result = { day, puzzle, size, ...counts, xp, streak: null, comparison: null };
  const receipt = { key, attempt, events: log.events, result, todayUntil: day === before.day ? before.next_day_at : 0 };
  state.me = withWin(before, result);
  if (day) result.streak = state.me.streak;
  play.run(now, false);
  const status = scene.link?.status ?? 'http';
  const offline = status === 'offline' || status === 'reconnecting';
  scene.win = { receipt, before, offline, shownUntil: now.wall + SHOW_WIN_MS };
  Object.assign(scene, { phase: 'won', result, save: 'saving', comparison: day ? 'loading' : null, unfinished: null });
  scene.resuming = false;
  scene.events = log.events;
  outbox.receipts = [...outbox.receipts.filter((other) => other.key !== key), receipt];
  outbox.writing = true;
  state.emit('won', player, receipt, !offline);
  state.emit('put', player, 'receipts', receipt, ['onReceiptStored', outbox]);
  if (day) state.emit('note', player, 'solved', { day, size, tiles: log.tiles, events: log.events });
  // The socket would commit the server's own log, so it must not get the last move of one that was mended.
  if (log !== play.log || play.folded || status !== 'online' || scene.link?.sent === -1) return finishByReceipt(state);
  flush(state);
  state.emit('wake', 'deliver', SOCKET_FIRST_MS);
}

/** @param {State} state */
export function finishByReceipt(state) {
  state.unlink();
  deliver(state);
}

/** @param {State} _state @param {Outbox} outbox */
export function onReceiptStored(_state, outbox) {
  outbox.writing = false;
}
