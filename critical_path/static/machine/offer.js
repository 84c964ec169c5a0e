/** Which days can be played, and what a page offers while no board is in play. */

import { survey } from '../engine/network.js';
import { addDays, DAY_MS, runOf } from '../engine/score.js';
import { keyOf } from './state.js';

/** @import { Me } from '../device/types.js' */
/** @import { Receipt, Stored } from './ports.js' */
/** @import { State } from './state.js' */

const GRACE_MS = 2 * 3600000;

/** @param {{key: string}[]} records @param {{day?: string | null, puzzle?: string}} game */
export const hasRecord = (records, game) => records.some(({ key }) => key === keyOf(game));

/** When a day's board can no longer be played, in epoch ms on this device's clock. @param {Me} me @param {string} day */
export const closingTimeOf = (me, day) => me.next_day_at + GRACE_MS + Date.parse(day) - Date.parse(me.day);

/** @param {Me} me @param {string} day @param {number} wall */
export const playable = (me, day, wall) => !runOf(me.runs, day) && (day >= me.day || wall < closingTimeOf(me, day));

/**
 * Whether a node's date is not to be believed: this device's clock has the game still open, and yet the date has gone
 * backwards, or leapt ahead.
 * @param {Me} me @param {{day: string | null, closesAt?: number}} game @param {number} wall
 */
export function serverDateLooksWrong(me, { day, closesAt = 0 }, wall) {
  if (!day || wall >= closesAt || runOf(me.runs, day) || new Date(wall).toISOString().startsWith(me.day)) return false;
  return me.day < day || me.day > addDays(day, 3);
}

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
  const stillOpen = games.find((game) => serverDateLooksWrong(me, game, wall));
  if (stillOpen) return { phase: 'ready', day: stillOpen.day, resumable: true };
  const { day, today: result } = me;
  const yesterday = addDays(day, -1);
  const begun = me.unfinished === yesterday || hasRecord(games, { day: yesterday });
  const unfinished = begun && playable(me, yesterday, wall) ? yesterday : null;
  if (!result)
    return { phase: 'ready', day, unfinished, resumable: me.state === 'playing' || hasRecord(games, { day }) };
  const saving = hasRecord(waiting, { day });
  const missing = saving ? 'loading' : 'failed';
  const comparison = me.stale ? 'failed' : result.comparison ? 'ready' : missing;
  const board =
    solved?.day === day
      ? { ...survey(solved.size, solved.tiles), tiles: solved.tiles, pins: solved.tiles.map(() => false) }
      : null;
  return { phase: 'locked', day, unfinished, result, save: saving ? 'saving' : 'saved', comparison, board };
}
