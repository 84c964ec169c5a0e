/** The player's progress, which the device moves on by itself while the server is out of reach. */

import { addDays, DAY_MS, runOf, streak } from '../engine/score.js';

/** @import { Me, Result } from '../device/types.js' */

/** @param {Me} me A saved copy, moved on to today by this device's clock. @param {number} wall Epoch ms. */
export function advancedToToday(me, wall) {
  const days = Math.floor((wall - me.next_day_at) / DAY_MS) + 1;
  if (days < 1) return me;
  const day = addDays(me.day, days);
  const next_day_at = me.next_day_at + days * DAY_MS;
  /** @type {Partial<Me>} */
  const fresh = { day, next_day_at, state: 'ready', today: null, unfinished: null, character: null };
  return { ...me, ...fresh, streak: streak(me.runs, day) };
}

/**
 * The player's progress with one more win in it. A day that is already counted changes nothing.
 * @param {Me} me @param {Result} result @returns {Me}
 */
export function withWin(me, result) {
  const { day } = result;
  if (!day || runOf(me.runs, day)) return me;
  /** @type {Me['runs']} */
  const runs = [...me.runs, [day, day]];
  const days = streak(runs, me.day);
  return {
    ...me,
    runs,
    streak: days,
    best_streak: Math.max(days, me.best_streak),
    xp: me.xp === null ? null : me.xp + (result.xp?.total ?? 0),
    ...(day === me.day && { state: 'done', today: result }),
    ...(day === me.unfinished && { unfinished: null }),
  };
}
