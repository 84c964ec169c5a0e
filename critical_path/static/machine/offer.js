/** Which days can be played, and what a page offers while no board is in play. */

import { survey } from '../engine/network.js';
import { addDays, DAY_MS, runOf } from '../engine/score.js';
import { closingTimeOf } from './progress.js';
import { keyOf } from './state.js';

/** @import { Me } from '../device/types.js' */
/** @import { Receipt, Stored } from './ports.js' */
/** @import { State } from './state.js' */

/** @param {{key: string}[]} records @param {{day?: string | null, puzzle?: string}} game */
export const hasRecord = (records, game) => records.some(({ key }) => key === keyOf(game));

/** @param {Me} me @param {string} day @param {number} wall */
export const playable = (me, day, wall) => !runOf(me.runs, day) && (day >= me.day || wall < closingTimeOf(me, day));

/**
 * A saved game goes only when the server's date and this device's clock agree that it is long over.
 * @param {Me} me @param {import('./play.js').SavedGame} game @param {number} wall
 */
export function isExpired(me, { day, closesAt }, wall) {
  return !!day && !me.stale && day < addDays(me.day, -1) && wall > (closesAt ?? Date.parse(day) + DAY_MS) + DAY_MS;
}

/**
 * @param {Me} me @param {Stored} stored @param {Receipt[]} waiting The wins that are still being saved.
 * @param {number} wall
 * @returns {Partial<State['scene']>}
 */
export function dailyOffer(me, { games, solved }, waiting, wall) {
  const { day, today: result } = me;
  const begun = [me.unfinished, ...games.map((game) => game.day)];
  const unfinished = begun.find((other) => other && other !== day && playable(me, other, wall)) ?? null;
  if (!result)
    return { phase: 'ready', day, unfinished, resumable: me.state === 'playing' || hasRecord(games, { day }) };
  const saving = hasRecord(waiting, { day });
  const missing = saving ? 'loading' : 'failed';
  const comparison = me.stale ? 'failed' : result.comparison ? 'ready' : missing;
  const board =
    solved?.day === day
      ? { ...survey(solved.size, solved.tiles), tiles: solved.tiles, pins: solved.tiles.map(() => false) }
      : null;
  const events = (board && solved?.events) ?? null;
  return { phase: 'locked', day, unfinished, result, save: saving ? 'saving' : 'saved', comparison, board, events };
}
