/** Times and dates as players read them. */

import { capitalised, figure, listed, t, words } from '../wording/words.js';

/** @param {number} value */
const twoDigits = (value) => String(value).padStart(2, '0');

/**
 * "0:58", "1:47" or "1:02:03", in whole seconds rounded down.
 * @param {number} ms
 */
export function clockTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/**
 * "58s" under a minute, and "1:12" from there on.
 * @param {number} seconds
 */
export function shortTime(seconds) {
  return seconds < 60 ? t('common-seconds', { seconds }) : clockTime(seconds * 1000);
}

/**
 * "1 minute 5 seconds".
 * @param {number} seconds
 */
export function spokenTime(seconds) {
  /** @param {number} count @param {string} unit */
  const counted = (count, unit) => figure(count, { style: 'unit', unit, unitDisplay: 'long' });
  const minutes = seconds < 60 ? [] : [counted(Math.floor(seconds / 60), 'minute')];
  return listed([...minutes, counted(seconds % 60, 'second')], { type: 'unit', style: 'narrow' });
}

/** @param {Date | number} moment @param {Intl.DateTimeFormatOptions} options @param {string} [locale] */
function written(moment, options, locale = words.tag) {
  const format = () => new Intl.DateTimeFormat(locale, { numberingSystem: 'latn', ...options });
  return words.once(options, format).format(moment);
}

/**
 * "May 15". A day is only a date, so it is written the same in every time zone.
 * @param {string} day @param {Intl.DateTimeFormatOptions} [more]
 */
export function monthDay(day, more) {
  return written(new Date(day), { month: 'long', day: 'numeric', timeZone: 'UTC', ...more });
}

/**
 * "Saturday, May 15".
 * @param {string} day
 */
export const longDay = (day) => capitalised(monthDay(day, { weekday: 'long' }));

/**
 * A moment by the player's own clock, which shows 24 hours in any language if their browser's does.
 * @param {Date | number} moment @param {Intl.DateTimeFormatOptions} [more]
 */
export function timeOfDay(moment, more) {
  const cycleOfBrowser = () => new Intl.DateTimeFormat(undefined, { hour: 'numeric' }).resolvedOptions().hourCycle;
  const hourCycle = words.once('hours', cycleOfBrowser) === 'h23' ? 'h23' : undefined;
  return written(moment, { hour: 'numeric', minute: '2-digit', hourCycle, ...more }, words.locale);
}

/**
 * To the nearest five minutes: midnight by a device whose clock is a little out is still 12:00.
 * @param {number} epochMs @param {Intl.DateTimeFormatOptions} [more]
 */
export const localTime = (epochMs, more) => timeOfDay(Math.round(epochMs / 300_000) * 300_000, more);
