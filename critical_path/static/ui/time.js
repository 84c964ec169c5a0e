/** Times and dates as players read them. */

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
  return seconds < 60 ? `${seconds}s` : clockTime(seconds * 1000);
}

const DAY = new Intl.DateTimeFormat('en-US', { weekday: 'long', month: 'long', day: 'numeric', timeZone: 'UTC' });
const TIME_OF_DAY = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit' });

/**
 * "Saturday, May 15". A board's day is a UTC date, wherever the player is.
 * @param {string} day
 */
export function longDay(day) {
  return DAY.format(new Date(day));
}

/**
 * The local time of day, to the nearest five minutes: midnight by a device whose clock is a little out is still 12:00.
 * @param {number} epochMs
 */
export function localTime(epochMs) {
  return TIME_OF_DAY.format(Math.round(epochMs / 300_000) * 300_000);
}

/**
 * "May 15", wherever the player is.
 * @param {string} day
 */
export function monthDay(day) {
  return new Date(day).toLocaleDateString('en-US', { month: 'long', day: 'numeric', timeZone: 'UTC' });
}
