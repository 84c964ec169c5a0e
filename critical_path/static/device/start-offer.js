/** What the game's page offers while no board is in play. */

import { addDays, DAY_MS, runOf } from '../engine/score.js';
import { keyOf } from './play.js';

/** @import { Me, View } from './types.js' */

const GRACE_MS = 2 * 3600000;

/** @param {{key: string}[]} records @param {import('./play.js').Target} game */
const holds = (records, game) => records.some(({ key }) => key === keyOf(game));

/**
 * Today until it is solved, and yesterday until 02:00 UTC.
 * @param {Me} me @param {string} day
 */
export const playable = (me, day) =>
  !runOf(me.runs, day) &&
  (day >= me.day || (day === addDays(me.day, -1) && me.next_day_at - Date.now() > DAY_MS - GRACE_MS));

/**
 * @param {Me} me @param {string | null} puzzle
 * @param {{key: string}[]} games The device's saved games.
 * @param {{key: string}[]} receipts Its wins that are still being saved.
 * @returns {Partial<View>}
 */
export function startOffer(me, puzzle, games, receipts) {
  if (puzzle) return { phase: 'ready', resumable: holds(games, { puzzle }) && !holds(receipts, { puzzle }) };
  const { day, today: result } = me;
  const yesterday = addDays(day, -1);
  const begun = me.unfinished === yesterday || holds(games, { day: yesterday });
  const unfinished = begun && playable(me, yesterday) ? yesterday : null;
  if (!result) {
    const resumable = me.state === 'playing' || holds(games, { day });
    return { phase: 'ready', day, unfinished, resumable };
  }
  const saving = holds(receipts, { day });
  const missing = saving ? 'loading' : 'failed';
  const comparison = me.stale ? 'failed' : result.comparison ? 'ready' : missing;
  return { phase: 'locked', day, unfinished, resumable: false, result, save: saving ? 'saving' : 'saved', comparison };
}
