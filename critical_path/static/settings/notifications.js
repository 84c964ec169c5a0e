/** Settings → Notifications. The switch and the schedule belong to the account; each device joins by itself. */

import { api } from '../device/api.js';
import { isSubscribed, obstacle, renewSubscription, subscribe, unsubscribe } from '../reminders/subscription.js';
import { button, notice, toggle } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, fill, redrawer, setText } from '../ui/dom.js';
import { form } from '../ui/form.js';
import { t } from '../wording/words.js';
import { onReturn } from './returning.js';
import { ScheduleForm } from './schedule-form.js';
import { deviceZone, nextTime, whenFields } from './schedule.js';
import { note, section } from './section.js';

/** @import { Reminder } from '../reminders/subscription.js' */
/** @typedef {import('../device/types.js').Me['player']} Player */

const FIRST_WAIT_MS = 5000;
const WAIT_MS = 15000;
const RETRY_MS = 5000;

class Notifications {
  #player;
  /** @type {Reminder | undefined} Undefined until it has loaded. */
  #reminder;
  #here = false;
  /** Counts requests, so that a slow answer does not undo a later one. */
  #asked = 0;
  #retry = 0;
  #switch = toggle(t('reminder-switch'), false, () => this.#flip());
  #input = /** @type {HTMLInputElement} */ (this.#switch.control);
  #next = el('p', { class: 'small' });
  #summary = el('div', { hidden: true }, this.#switch, note(t('reminder-lead')), this.#next);
  #problem = el('div', { class: 'stack', hidden: true });
  #obstacle = el('div', { id: 'reminder-obstacle', hidden: true });
  #deviceState = el('p', { class: 'small' });
  #deviceButton = button('', () => this.card.run(() => this.#flipDevice()), 'quiet');
  #device = el('div', { class: 'row reminder-device', hidden: true }, this.#deviceState, this.#deviceButton);
  #schedule = new ScheduleForm((changes) => this.#saveSchedule(changes));
  #scheduleSlot = el('div', { hidden: true });
  #drawSchedule = redrawer(this.#scheduleSlot);
  #drawObstacle = redrawer(this.#obstacle);
  card = section(t('reminder-title'), this.#summary, this.#problem, this.#obstacle, this.#device, this.#scheduleSlot);

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#input.setAttribute('aria-describedby', this.#obstacle.id);
    this.#schedule.element.addEventListener('input', () => this.card.say(''));
    onReturn(this.card.element, () => this.refresh());
  }

  /** Never rejects: the rest of Settings works without the network. */
  async refresh(waitMs = WAIT_MS) {
    const mine = ++this.#asked;
    clearTimeout(this.#retry);
    try {
      const options = { player: this.#player.id, signal: AbortSignal.timeout(waitMs) };
      const reminder = await api('GET', '/api/reminder', undefined, options);
      if (mine !== this.#asked) return;
      if (JSON.stringify(reminder) !== JSON.stringify(this.#reminder)) this.card.say('');
      await this.#show(reminder);
      if (reminder.enabled && !this.#here) this.#renew(mine);
    } catch {
      if (mine === this.#asked) this.#showProblem();
    }
  }

  /** A push service may take many seconds, so the screen does not wait for it. @param {number} asked */
  async #renew(asked) {
    const renewed = await renewSubscription({ player: this.#player }).catch(() => null);
    if (renewed && asked === this.#asked) await this.#show(renewed);
  }

  #showProblem() {
    this.#draw();
    if (this.#problem.hidden) {
      const tryAgain = button(t('common-try-again'), () => this.refresh());
      fill(
        this.#problem,
        notice(this.#reminder ? t('reminder-stale') : t('reminder-unavailable')),
        el('div', {}, tryAgain),
      );
      this.#problem.hidden = false;
    }
    this.#retry = setTimeout(() => this.card.element.isConnected && !document.hidden && this.refresh(), RETRY_MS);
  }

  /** @param {Reminder} reminder @param {object} [sent] The changes that it answers. */
  async #show(reminder, sent) {
    this.#reminder = reminder;
    this.#schedule.show(reminder, sent);
    this.#here = await isSubscribed(reminder);
    const focused = this.card.element.querySelector(':focus');
    this.#problem.hidden = true;
    this.#draw();
    if (focused && !focused.checkVisibility()) this.#input.focus();
  }

  #draw() {
    const reminder = this.#reminder;
    if (!reminder) return;
    const blocked = obstacle();
    this.#summary.hidden = false;
    this.#input.checked = reminder.enabled;
    // It stays in the tab order, so that a screen reader comes upon the reason.
    this.#input.ariaDisabled = blocked && !reminder.enabled ? 'true' : null;
    setText(
      this.#next,
      reminder.enabled && reminder.devices.length ? t('reminder-next', { when: nextTime(reminder) }) : '',
    );
    this.#obstacle.hidden = !blocked;
    this.#drawObstacle(blocked, () => [blocked && notice(t(`reminder-obstacle-${blocked}`))]);
    this.#device.hidden = !reminder.enabled || !!blocked;
    const notHere = reminder.devices.length ? t('reminder-not-here') : t('reminder-nowhere');
    setText(this.#deviceState, this.#here ? t('reminder-here') : notHere);
    setText(this.#deviceButton, this.#here ? t('reminder-stop-here') : t('reminder-add-here'));
    this.#scheduleSlot.hidden = !reminder.enabled;
    this.#drawSchedule(reminder.enabled, () => [reminder.enabled && this.#schedule.element]);
  }

  /** The switch shows what the server has, so it moves only once the change is saved. */
  #flip() {
    this.#draw();
    if (this.#reminder?.enabled) this.card.run(() => this.#save({ enabled: false }).then(() => t('reminder-off')));
    else if (this.#reminder && !obstacle()) this.#optIn(this.#reminder.time);
  }

  /** @param {string} timeBefore */
  #optIn(timeBefore) {
    const fields = whenFields(timeBefore, deviceZone(), t('reminder-zone-help'));
    const body = form(t('reminder-turn-on'), [fields.element], async ({ time, time_zone }) => {
      if (await this.#join()) await this.#save({ enabled: true, time_zone, ...(time !== timeBefore && { time }) });
      dialog.close();
    });
    this.card.say('');
    const dialog = openDialog({ title: t('reminder-opt-in'), body });
  }

  /** Safari asks for permission only straight from a tap, so nothing is awaited before it. */
  async #join() {
    const permission = await Notification.requestPermission();
    if (permission === 'default') throw new Error(t('reminder-dismissed'));
    if (permission === 'denied') {
      this.#draw();
      return false;
    }
    const refusal = (/** @type {any} */ error) =>
      Promise.reject('status' in error ? error : new Error(t('reminder-failed')));
    await this.#change(subscribe(this.#player.id).catch(refusal));
    return true;
  }

  async #flipDevice() {
    if (this.#here) await this.#change(unsubscribe(this.#player.id));
    else await this.#join();
    return this.#here ? t('reminder-here') : t('reminder-not-here');
  }

  /** @param {Partial<Reminder>} changes */
  async #saveSchedule(changes) {
    this.card.say('');
    const reminder = await this.#save(changes).catch((error) => {
      const isAboutQuiet = error.code === 'bad_request' && (changes.quiet_from || changes.quiet_until);
      throw isAboutQuiet ? new Error(t('reminder-quiet-same')) : error;
    });
    if (!reminder.enabled) this.card.say(t('reminder-saved-off'));
    else
      this.card.say(
        reminder.devices.length ? t('reminder-saved-next', { when: nextTime(reminder) }) : t('reminder-saved'),
      );
  }

  /** @param {Partial<Reminder>} changes */
  #save(changes) {
    return this.#change(api('PATCH', '/api/reminder', changes, { player: this.#player.id }), changes);
  }

  /** @param {Promise<Reminder>} request @param {object} [sent] */
  async #change(request, sent) {
    this.#asked++;
    const reminder = await request.catch((error) => {
      // The change may have been made, and only its answer lost.
      if (error.status === 0) this.refresh();
      throw error;
    });
    this.#asked++;
    await this.#show(reminder, sent);
    return reminder;
  }
}

/** @param {Player} player */
export async function notificationsSection(player) {
  const notifications = new Notifications(player);
  await notifications.refresh(FIRST_WAIT_MS);
  return notifications.card.element;
}
