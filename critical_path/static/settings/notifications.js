/** Settings → Notifications. The switch and the schedule belong to the account; each device joins by itself. */

import { api } from '../device/api.js';
import { isSubscribed, obstacle, subscribe, unsubscribe } from '../reminders/subscription.js';
import { button, notice, toggle } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, fill, redrawer, setText } from '../ui/dom.js';
import { form } from '../ui/form.js';
import { COMMON } from '../wording/common.js';
import { NOTIFICATIONS as WORDS } from '../wording/settings.js';
import { deviceZone, nextTime, quietFields, whenFields } from './schedule.js';
import { section } from './section.js';

/** @import { Reminder } from '../reminders/subscription.js' */

class Notifications {
  #player;
  #reminder;
  #here = false;
  #switch = toggle(WORDS.switch, false, () => this.#flip());
  #input = /** @type {HTMLInputElement} */ (this.#switch.firstChild);
  #next = el('p', { class: 'small' });
  #summary = el('div', {}, this.#switch, el('p', { class: 'muted small' }, WORDS.lead), this.#next);
  #obstacle = el('div', { id: 'reminder-obstacle' });
  #deviceState = el('p', { class: 'small' });
  #deviceButton = button('', () => this.card.run(() => this.#flipDevice()), 'quiet');
  #device = el('div', { class: 'row reminder-device' }, this.#deviceState, this.#deviceButton);
  #schedule = el('div');
  #drawObstacle = redrawer(this.#obstacle);
  #drawSchedule = redrawer(this.#schedule);
  card = section(WORDS.title, this.#summary, this.#obstacle, this.#device, this.#schedule);

  /** @param {string} player @param {Reminder} reminder */
  constructor(player, reminder) {
    this.#player = player;
    this.#reminder = reminder;
    this.#input.setAttribute('aria-describedby', this.#obstacle.id);
    // The player may come back from the browser's own settings with a new answer.
    const recheck = () => (this.card.element.isConnected ? this.show() : removeEventListener('focus', recheck));
    addEventListener('focus', recheck);
  }

  /** @param {Reminder} [reminder] */
  async show(reminder = this.#reminder) {
    this.#reminder = reminder;
    this.#here = await isSubscribed(reminder);
    this.#draw();
  }

  #draw() {
    const reminder = this.#reminder;
    const blocked = obstacle();
    this.#input.checked = reminder.enabled;
    // It stays in the tab order, so that a screen reader comes upon the reason.
    this.#input.ariaDisabled = blocked && !reminder.enabled ? 'true' : null;
    setText(this.#next, reminder.enabled ? WORDS.next(nextTime(reminder)) : '');
    this.#obstacle.hidden = !blocked;
    this.#drawObstacle(blocked, () => [blocked && notice(WORDS.obstacles[blocked])]);
    this.#device.hidden = !reminder.enabled || !!blocked;
    setText(this.#deviceState, this.#here ? WORDS.here : WORDS.notHere);
    setText(this.#deviceButton, this.#here ? WORDS.stopHere : WORDS.addHere);
    this.#schedule.hidden = !reminder.enabled;
    this.#drawSchedule(reminder.enabled, () => [reminder.enabled && this.#scheduleForm()]);
  }

  /** The switch shows what the server has, so it moves only once the change is saved. */
  #flip() {
    this.#draw();
    if (this.#reminder.enabled) this.card.run(() => this.#save({ enabled: false }).then(() => WORDS.off));
    else if (!obstacle()) this.#optIn();
  }

  #optIn() {
    const fields = whenFields(this.#reminder.time, deviceZone(), WORDS.zoneHelp);
    const body = form(WORDS.turnOn, [fields], async (choices) => {
      if (await this.#join()) await this.#save({ ...choices, enabled: true });
      dialog.close();
    });
    this.card.say('');
    const dialog = openDialog({ title: WORDS.optIn, body });
  }

  /** Safari asks for permission only straight from a tap, so nothing is awaited before it. */
  async #join() {
    const permission = await Notification.requestPermission();
    if (permission === 'default') throw new Error(WORDS.dismissed);
    if (permission === 'denied') {
      this.#draw();
      return false;
    }
    const refusal = (/** @type {any} */ error) => Promise.reject('status' in error ? error : new Error(WORDS.failed));
    await this.show(await subscribe(this.#player, this.#reminder).catch(refusal));
    return true;
  }

  async #flipDevice() {
    if (this.#here) await this.show(await unsubscribe(this.#player));
    else await this.#join();
    return this.#here ? WORDS.here : WORDS.notHere;
  }

  #scheduleForm() {
    const reminder = this.#reminder;
    const rows = [whenFields(reminder.time, reminder.time_zone ?? deviceZone()), quietFields(reminder)];
    const element = form(WORDS.save, rows, async (choices) => {
      this.card.say('');
      await this.#save({ quiet_from: null, quiet_until: null, ...choices });
      this.card.say(`${WORDS.saved} ${WORDS.next(nextTime(this.#reminder))}`);
    });
    element.addEventListener('input', () => this.card.say(''));
    return element;
  }

  /** @param {Partial<Reminder>} changes */
  async #save(changes) {
    const { enabled, time, time_zone, quiet_from, quiet_until } = { ...this.#reminder, ...changes };
    await this.show(await api('PUT', '/api/reminder', { enabled, time, time_zone, quiet_from, quiet_until }));
  }
}

/**
 * Never rejects: the rest of Settings works without the network.
 * @param {string} player @returns {Promise<HTMLElement>}
 */
export async function notificationsSection(player) {
  const holder = el('div');
  /** @param {number} timeoutMs */
  async function load(timeoutMs) {
    const reminder = await api('GET', '/api/reminder', undefined, { signal: AbortSignal.timeout(timeoutMs) });
    const notifications = new Notifications(player, reminder);
    await notifications.show();
    fill(holder, notifications.card.element);
  }
  await load(5000).catch(() => {
    const retry = () => failed.run(() => load(15000).then(() => holder.querySelector('input')?.focus()));
    const failed = section(WORDS.title, notice(WORDS.unavailable), el('div', {}, button(COMMON.tryAgain, retry)));
    fill(holder, failed.element);
  });
  return holder;
}
