/** How the page writes numbers, days and times. It is in English for every operator, and in UTC outside a player's answers. */

import { clockTime } from '../ui/time.js';

const DAY_MS = 86_400_000;
const SHORT_DAY = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });
const FULL_DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

/** @param {number} value */
export const count = (value) => value.toLocaleString('en-US');
/** @param {number} part @param {number} whole */
export const share = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : '–');
/** Such as "+12.5%". @param {number} part */
export const signedShare = (part, digits = 1) => `${part < 0 ? '−' : '+'}${Math.abs(100 * part).toFixed(digits)}%`;
/** @param {string} id Such as `dead_ends`. */
export const inWords = (id) => id[0].toUpperCase() + id.slice(1).replaceAll('_', ' ');
/** @param {number} seconds */
export const solveTime = (seconds) => clockTime(1000 * seconds);
/** @param {string} day */
export const shortDay = (day) => SHORT_DAY.format(new Date(day));
/** @param {string} day */
export const fullDay = (day) => FULL_DAY.format(new Date(day));
/** Gives the year only when it is not this one. @param {string} day @param {string} today The server's. */
export const nearDay = (day, today) => (day.startsWith(today.slice(0, 4)) ? shortDay(day) : fullDay(day));
/** @param {string} time In UTC, as the server gives it. @param {string} today */
export const moment = (time, today) => `${nearDay(time, today)}, ${time.slice(11, 16)} UTC`;

/** @param {number | null} seconds */
export function duration(seconds) {
  if (seconds === null) return '–';
  if (seconds < 120) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min` : `${Math.floor(seconds / 3600)} h`;
}

/** The days that end with `last`, oldest first. @param {string} last @param {number} length */
export function daysUntil(last, length) {
  const end = Date.parse(last);
  return Array.from({ length }, (_, place) => new Date(end - (length - 1 - place) * DAY_MS).toISOString().slice(0, 10));
}

/** Such as "May 4 to May 6, May 8". @param {string[]} days Oldest first. */
export function dayRanges(days) {
  /** @type {string[][]} */
  const runs = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run?.at(-1) === daysUntil(day, 2)[0]) run.push(day);
    else runs.push([day]);
  }
  return runs.map((run) => [...new Set([run[0], run[run.length - 1]])].map(shortDay).join(' to ')).join(', ');
}
