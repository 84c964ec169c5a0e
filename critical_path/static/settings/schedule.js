/** The fields that say when the reminder comes. */

import { toggle } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { field } from '../ui/form.js';
import { NOTIFICATIONS as WORDS } from '../wording/settings.js';

/** @import { Reminder } from '../reminders/subscription.js' */

export const deviceZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';

/** @param {string} name @param {string} value */
const timeInput = (name, value) => el('input', { name, value, type: 'time', required: true });

/** @param {string} time @param {string} zone @param {string} [zoneHelp] */
export function whenFields(time, zone, zoneHelp) {
  const zones = [...new Set([zone, deviceZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  const options = zones.map((value) => el('option', { value, selected: value === zone }, value.replaceAll('_', ' ')));
  return el(
    'div',
    { class: 'reminder-pair reminder-zone' },
    field(WORDS.time, timeInput('time', time)),
    field(WORDS.zone, el('select', { name: 'time_zone' }, ...options), zoneHelp),
  );
}

/** @param {Reminder} reminder While they are off, their inputs are disabled, which leaves them out of the form. */
export function quietFields(reminder) {
  const from = timeInput('quiet_from', reminder.quiet_from ?? '22:00');
  const until = timeInput('quiet_until', reminder.quiet_until ?? '07:00');
  const pair = el('div', { class: 'reminder-pair' }, field(WORDS.quietFrom, from), field(WORDS.quietUntil, until));
  const hours = el('div', { class: 'stack', role: 'group', 'aria-label': WORDS.quiet }, pair);
  hours.append(el('p', { class: 'muted small' }, WORDS.quietHelp));
  /** @param {boolean} on */
  function show(on) {
    hours.hidden = !on;
    from.disabled = until.disabled = !on;
  }
  show(!!reminder.quiet_from);
  return el('div', {}, toggle(WORDS.quiet, !!reminder.quiet_from, show), hours);
}

/** "Tuesday 9:00 AM", on the clocks of the reminder's own zone. @param {Reminder} reminder */
export function nextTime({ next_at, time_zone }) {
  const at = new Date(next_at ?? 0);
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = { weekday: 'long', hour: 'numeric', minute: '2-digit' };
  try {
    return at.toLocaleString('en-US', { ...parts, timeZone: time_zone ?? undefined });
  } catch {
    // The zone is newer than this browser.
    return at.toLocaleString('en-US', { ...parts, timeZoneName: 'short' });
  }
}
