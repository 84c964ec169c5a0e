/** The device's own verdict on a solved board, from local state alone. */

import { stimXp } from '../engine/score.js';
import { track } from './analytics.js';
import { withWin } from './progress.js';

/** @import { Change, Me, Result } from './types.js' */

const SOCKET_FIRST_MS = 2000;
const LINGER_MS = 60000;

/**
 * Keeps the receipt and shows the win. Resolves once the receipt is on the disk.
 * @param {import('./state.js').GameState} state @param {import('./play.js').Play} play
 * @param {number} [tappedAt] @param {Change} [change]
 */
export function grantWin(state, play, tappedAt = performance.now(), change) {
  const { key, attempt, day, puzzle, size } = play.about;
  const { counts } = play.tally;
  const { link } = state.view;
  const before = /** @type {Me} */ (state.view.me);
  const xp = day && before.full_product ? stimXp(Math.floor(counts.elapsed_ms / 1000)) : null;
  /** @type {Result} */
  const result = { day, puzzle, size, ...counts, xp, streak: null, comparison: null };
  const me = withWin(before, result);
  if (day) result.streak = me.streak;
  play.run(false);
  state.lingerUntil = Date.now() + LINGER_MS;
  state.receipt = { key, attempt, events: play.log.events, result };
  const kept = state.receipts.add(state.receipt, SOCKET_FIRST_MS);
  if (link !== 'online') state.finishByReceipt();
  state.show(
    { phase: 'won', me, result, save: 'saving', comparison: day ? 'loading' : null, unfinished: null },
    change,
  );
  const painted = () => {
    const verdict_ms = Math.round(performance.now() - tappedAt);
    track('win_granted', { verdict_ms, online: link === 'online' || link === 'http', puzzle_date: day });
  };
  // A task that is queued from a frame runs once that frame has been painted. A hidden tab paints none.
  if (day && !document.hidden) requestAnimationFrame(() => setTimeout(painted));
  return kept;
}
