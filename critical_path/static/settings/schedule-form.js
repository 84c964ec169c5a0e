/** The form for the reminder's schedule. News from the server fills only the fields that the player has not edited. */

import { toggle } from '../ui/controls.js';
import { el, setText } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { t } from '../wording/words.js';
import { deviceZone, timeInput, whenFields } from './schedule.js';
import { note } from './section.js';

/** @import { Reminder } from '../reminders/subscription.js' */
/** @typedef {Pick<Reminder, 'time' | 'time_zone' | 'quiet_from' | 'quiet_until'>} Schedule */

/** @type {(keyof Schedule)[][]} The fields of a group are edited, and sent, together. */
const GROUPS = [['time'], ['time_zone'], ['quiet_from', 'quiet_until']];

export class ScheduleForm {
  /** @type {Schedule} What the server last had. */
  #saved = { time: '09:00', time_zone: deviceZone(), quiet_from: null, quiet_until: null };
  #when = whenFields(this.#saved.time, deviceZone());
  #from = timeInput('quiet_from', '22:00');
  #until = timeInput('quiet_until', '07:00');
  #hours = el(
    'div',
    { class: 'stack', role: 'group', 'aria-label': t('reminder-quiet') },
    el(
      'div',
      { class: 'reminder-pair' },
      field(t('reminder-quiet-from'), this.#from),
      field(t('reminder-quiet-until'), this.#until),
    ),
    note(t('reminder-quiet-help')),
  );
  // A switch is taken to act at once, so it does.
  #switch = toggle(t('reminder-quiet'), false, () => this.element.requestSubmit());
  #quiet = /** @type {HTMLInputElement} */ (this.#switch.control);
  #unsaved = el('p', { class: 'unsaved small', role: 'status' });

  /** @param {(changes: Partial<Schedule>) => Promise<unknown>} save It calls `show` with the answer. */
  constructor(save) {
    const rows = [this.#when.element, el('div', {}, this.#switch, this.#hours)];
    this.element = form(t('reminder-save'), rows, () => save(this.#changes()));
    this.element.append(this.#unsaved);
    this.element.addEventListener('input', () => this.#draw());
  }

  /** @param {Reminder} reminder @param {object} [sent] The changes that it answers. */
  show(reminder, sent = {}) {
    Object.assign(this.#saved, sent);
    const { time, time_zone, quiet_from, quiet_until } = reminder;
    const news = { time, time_zone: time_zone ?? deviceZone(), quiet_from, quiet_until };
    const edits = this.#changes();
    this.#saved = news;
    if (!('time' in edits)) this.#when.time.value = news.time;
    if (!('time_zone' in edits)) this.#when.chooseZone(news.time_zone);
    if (!('quiet_from' in edits)) {
      this.#quiet.checked = !!quiet_from;
      if (quiet_from && quiet_until) [this.#from.value, this.#until.value] = [quiet_from, quiet_until];
    }
    this.#draw();
  }

  /** @returns {Partial<Schedule>} */
  #changes() {
    const [quiet_from, quiet_until] = [this.#from, this.#until].map(({ value }) =>
      this.#quiet.checked ? value : null,
    );
    const typed = { time: this.#when.time.value, time_zone: this.#when.zone.value, quiet_from, quiet_until };
    const edited = GROUPS.filter((names) => names.some((name) => typed[name] !== this.#saved[name])).flat();
    return Object.fromEntries(edited.map((name) => [name, typed[name]]));
  }

  #draw() {
    this.#hours.hidden = this.#from.disabled = this.#until.disabled = !this.#quiet.checked;
    setText(this.#unsaved, Object.keys(this.#changes()).length ? t('reminder-unsaved') : '');
  }
}
