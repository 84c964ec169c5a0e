/** The player's progress, which the device moves on by itself while the server is out of reach. */

import { addDays, branchOf, DAY_MS, runOf, streak } from '../engine/score.js';

/** @import { Me, Result } from '../device/types.js' */

/** A game that has been begun can be played for this long after its day ends. */
const GRACE_MS = 2 * 3600000;

/**
 * When a day's board can no longer be played, in epoch ms on this device's clock. The server says so for each day that
 * it knows to be open, since a change of time zone can make one last longer.
 * @param {Me} me @param {string} day
 */
export function closingTimeOf({ day: today, next_day_at, next_day_in_ms, closes_in_ms }, day) {
  const told = closes_in_ms?.[day];
  return next_day_at + (told ? told - next_day_in_ms : GRACE_MS + Date.parse(day) - Date.parse(today));
}

/** When the day in `also_open` can no longer be begun. @param {Me} me */
export const alsoOpenUntil = (me) => (me.also_open ? closingTimeOf(me, me.also_open) - GRACE_MS : Infinity);

/** When the days that the player can begin will next change. @param {Me} me */
export const nextChangeAt = (me) => Math.min(me.next_day_at, alsoOpenUntil(me));

/** @param {Me} me A saved copy, moved on to today by this device's clock. @param {number} wall Epoch ms. */
export function advancedToToday(me, wall) {
  if (wall < nextChangeAt(me)) return me;
  const moved = { ...me, also_open: wall < alsoOpenUntil(me) ? me.also_open : null };
  const days = Math.floor((wall - me.next_day_at) / DAY_MS) + 1;
  if (days > 0) {
    moved.day = addDays(me.day, days);
    moved.next_day_at += days * DAY_MS;
    moved.next_day_in_ms += days * DAY_MS;
    Object.assign(moved, { state: 'ready', today: null, unfinished: null, character: null });
  }
  return { ...moved, streak: streak(me.runs, moved.also_open ?? moved.day) };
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
  let also_open = me.also_open ?? null;
  // A flight can skip two dates, and then the second opens once the first is solved.
  while (also_open && runOf(runs, also_open)) also_open = addDays(also_open, 1);
  if (also_open && also_open >= me.day) also_open = null;
  const days = streak(runs, also_open ?? me.day);
  return {
    ...me,
    runs,
    also_open,
    streak: days,
    // The best streak unlocks themes, so it waits until the streak has no open day in it.
    best_streak: also_open ? me.best_streak : Math.max(days, me.best_streak),
    tree: (me.tree ?? '') + branchOf(result),
    xp: me.xp === null ? null : me.xp + (result.xp?.total ?? 0),
    ...(day === me.day && { state: 'done', today: result }),
    ...(day === me.unfinished && { unfinished: null }),
  };
}
