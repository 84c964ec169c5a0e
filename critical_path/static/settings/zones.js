/** Time zones as players read them. */

import { deviceZone } from '../device/time-zone.js';
import { timeOfDay } from '../ui/time.js';
import { capitalised, words } from '../wording/words.js';

/** @param {string} zone Such as `America/New_York`. */
const cityOf = (zone) => zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');

/** @param {string} timeZone @param {'shortGeneric' | 'longGeneric' | 'long'} timeZoneName */
function intlName(timeZone, timeZoneName) {
  const parts = new Intl.DateTimeFormat(words.locale, { timeZone, timeZoneName }).formatToParts();
  return capitalised(parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone);
}

/**
 * The short name gives the country or city, as in "France Time", unless the language has initials for the zone, such as
 * "ET". Those are spelt out.
 * @param {string} zone
 */
function nameOf(zone) {
  try {
    if (zone === 'UTC') return intlName(zone, 'long');
    const short = intlName(zone, 'shortGeneric');
    return /^[A-Z]+$/.test(short) ? intlName(zone, 'longGeneric') : short;
  } catch {
    // Another browser chose a zone that is newer than this one.
    return cityOf(zone);
  }
}

/**
 * Every zone, in the order of the page's language. Zones that share a name are told apart by their city.
 * @param {string} chosen It is listed even if this browser does not list it.
 */
export function zoneChoices(chosen) {
  const zones = [...new Set([chosen, deviceZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  const names = zones.map((zone) => words.once({ zone }, () => nameOf(zone)));
  const isShared = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
  const { compare } = new Intl.Collator(words.locale);
  return names
    .map((name, place) => ({ zone: zones[place], name: isShared(name) ? `${name} (${cityOf(zones[place])})` : name }))
    .sort((one, other) => compare(one.name, other.name));
}

/**
 * "Tuesday 9:00 AM", on the clocks of the reminder's own zone.
 * @param {import('../reminders/subscription.js').Reminder} reminder
 */
export function nextTime({ next_at, time_zone }) {
  const at = new Date(next_at ?? 0);
  try {
    return timeOfDay(at, { weekday: 'long', timeZone: time_zone ?? undefined });
  } catch {
    // The zone is newer than this browser.
    return timeOfDay(at, { weekday: 'long', timeZoneName: 'short' });
  }
}
