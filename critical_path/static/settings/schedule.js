/** The fields that say when the reminder comes. */

import { el } from '../ui/dom.js';
import { field } from '../ui/form.js';
import { timeOfDay } from '../ui/time.js';
import { t } from '../wording/words.js';

/** @import { Reminder } from '../reminders/subscription.js' */

export const deviceZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';

/** @param {string} name @param {string} value */
export const timeInput = (name, value) => el('input', { name, value, type: 'time', required: true });

/** @param {string} value */
const zoneOption = (value) => el('option', { value }, value.replaceAll('_', ' '));

/** @param {string} firstTime @param {string} firstZone @param {string} [zoneHelp] */
export function whenFields(firstTime, firstZone, zoneHelp) {
  const time = timeInput('time', firstTime);
  const known = new Set([deviceZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  const zone = el('select', { name: 'time_zone' }, ...[...known].sort().map(zoneOption));
  /** Another browser may have chosen a zone that this one does not list. @param {string} name */
  function chooseZone(name) {
    if (!known.has(name)) zone.prepend(zoneOption(name));
    known.add(name);
    zone.value = name;
  }
  chooseZone(firstZone);
  const fields = [field(t('reminder-time'), time), field(t('reminder-zone'), zone, zoneHelp)];
  return { element: el('div', { class: 'reminder-pair reminder-zone' }, ...fields), time, zone, chooseZone };
}

/** "Tuesday 9:00 AM", on the clocks of the reminder's own zone. @param {Reminder} reminder */
export function nextTime({ next_at, time_zone }) {
  const at = new Date(next_at ?? 0);
  try {
    return timeOfDay(at, { weekday: 'long', timeZone: time_zone ?? undefined });
  } catch {
    // The zone is newer than this browser.
    return timeOfDay(at, { weekday: 'long', timeZoneName: 'short' });
  }
}
