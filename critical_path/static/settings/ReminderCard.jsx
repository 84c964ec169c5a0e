/**
 * Settings → Notifications. The switch and the schedule belong to the account; each device joins by itself.
 * Where the host delivers the reminder, no device joins and the browser is asked for nothing.
 */

import { useLayoutEffect, useState } from 'preact/hooks';

import { api } from '../device/api.js';
import { isLeftToHost } from '../device/config.js';
import { give } from '../device/driver.js';
import { isSubscribed, obstacle, renewSubscription, subscribe, unsubscribe } from '../reminders/subscription.js';
import { useAction } from '../ui/action.js';
import { Button, Notice, Toggle } from '../ui/controls.jsx';
import { Refusal } from '../ui/refusals.js';
import { t } from '../wording/words.js';
import { Card, Note } from './Card.jsx';
import { OptInDialog, ScheduleForm } from './schedule.jsx';
import { nextTime } from './zones.js';

/** @import { Me } from '../device/types.js' */
/** @import { Reminder } from '../reminders/subscription.js' */
/** @typedef {Reminder & {here: boolean}} Shown `here` says whether this device gets it. */
/** @typedef {import('../ui/fetched.js').Fetched<Shown>} Fetched */

/** Settings waits for the reminder before it appears, so this is shorter than for other requests. */
const TIMEOUT_MS = 6000;

/** @param {Reminder} reminder @returns {Promise<Shown>} */
const withDevice = async (reminder) => ({ ...reminder, here: await isSubscribed(reminder) });

/** @param {string} player */
export const fetchReminder = (player) =>
  api('GET', '/api/reminder', undefined, { player, signal: AbortSignal.timeout(TIMEOUT_MS) }).then(withDevice);

/** @param {Shown} reminder @param {boolean} isByHost */
function savedKey({ enabled, devices }, isByHost) {
  if (!enabled) return 'reminder-saved-off';
  return isByHost || devices.length ? 'reminder-saved-next' : 'reminder-saved';
}

/**
 * What the card can do, and what it says of the last thing done.
 * @param {string} player @param {Fetched} fetched @param {boolean} isByHost
 */
function useReminderActions(player, { data: reminder, change }, isByHost) {
  const { run, error } = useAction();
  const [said, setSaid] = useState(/** @type {{key: string, about: Shown} | null} */ (null));
  const clearOutcome = () => setSaid(null);

  /** @param {Partial<Reminder>} changes */
  const patch = (changes) => change(api('PATCH', '/api/reminder', changes, { player }).then(withDevice));

  /** Safari asks for permission only straight from a tap, so nothing is awaited before it. @returns {Promise<Shown | null>} */
  async function join() {
    const permission = await Notification.requestPermission();
    if (permission === 'default') throw new Refusal('reminder-dismissed');
    // The card explains this itself, as an obstacle.
    if (permission === 'denied') return null;
    const refuse = (/** @type {any} */ failure) =>
      Promise.reject('status' in failure ? failure : new Refusal('reminder-failed'));
    return change(subscribe(player).then(withDevice, refuse));
  }

  /** @param {Partial<Reminder>} changes */
  async function saveSchedule(changes) {
    clearOutcome();
    const about = await patch(changes).catch((failure) => {
      const isAboutQuietHours = failure.code === 'bad_request' && (changes.quiet_from || changes.quiet_until);
      throw isAboutQuietHours ? new Refusal('reminder-quiet-same') : failure;
    });
    setSaid({ key: savedKey(about, isByHost), about });
  }

  async function toggleDevice() {
    const about = await (reminder?.here ? change(unsubscribe(player).then(withDevice)) : join());
    setSaid(about && { key: about.here ? 'reminder-here' : 'reminder-not-here', about });
  }

  // What was said goes when the reminder changes again, here or on another device.
  const isCurrent = !!said && JSON.stringify(said.about) === JSON.stringify(reminder);
  return {
    error,
    outcome: isCurrent && t(said.key, { when: nextTime(said.about) }),
    clearOutcome,
    saveSchedule,
    turnOn: async (/** @type {Partial<Reminder>} */ when) =>
      (isByHost || (await join())) && patch({ ...when, enabled: true }),
    turnOff: () => run(async () => setSaid({ key: 'reminder-off', about: await patch({ enabled: false }) })),
    toggleDevice: () => run(toggleDevice),
  };
}

/** @param {{reminder: Shown, onToggle: () => void}} props */
function ThisDevice({ reminder: { here, devices }, onToggle }) {
  const notHere = devices.length ? 'reminder-not-here' : 'reminder-nowhere';
  return (
    <div class="row reminder-device">
      <p class="small">{t(here ? 'reminder-here' : notHere)}</p>
      <Button kind="quiet" onClick={onToggle}>
        {here ? t('reminder-stop-here') : t('reminder-add-here')}
      </Button>
    </div>
  );
}

/** @param {{me: Me, fetched: Fetched}} props */
export function ReminderCard({ me, fetched }) {
  const reminder = fetched.data;
  const isByHost = isLeftToHost(me.player, 'push');
  const actions = useReminderActions(me.player.id, fetched, isByHost);
  const [isOptingIn, setOptingIn] = useState(false);
  const blocked = isByHost ? null : obstacle();
  const needsRenewal = !!reminder?.enabled && !reminder.here;
  const focusedBefore = document.activeElement;
  const hadFocus = !!focusedBefore?.closest('.reminder');

  useLayoutEffect(() => {
    // A push service may take many seconds, so the screen does not wait for it.
    if (needsRenewal)
      renewSubscription(me).then(
        (renewed) => renewed && fetched.reload(),
        () => {},
      );
  }, [needsRenewal, me]);
  useLayoutEffect(() => {
    if (hadFocus && !focusedBefore?.isConnected) document.getElementById('reminder-switch')?.focus();
  });

  /** The switch shows what the server has, so it moves only once the change is saved. @param {boolean} on */
  function onSwitch(on) {
    actions.clearOutcome();
    if (!on) actions.turnOff();
    else if (!blocked) setOptingIn(true);
  }

  function tryAgain() {
    fetched.reload();
    give('refresh');
  }

  return (
    <Card title={t('reminder-title')} class="reminder" outcome={actions.outcome} error={actions.error}>
      {reminder && (
        <div>
          {/* It is never `disabled`, so that it stays in the tab order and a screen reader comes upon the reason. */}
          <Toggle
            id="reminder-switch"
            label={t('reminder-switch')}
            checked={reminder.enabled}
            onChange={onSwitch}
            aria-disabled={(!!blocked && !reminder.enabled) || undefined}
            aria-describedby={blocked ? 'reminder-obstacle' : undefined}
          />
          <Note>{t('reminder-lead')}</Note>
          {reminder.enabled && (isByHost || reminder.devices.length > 0) && (
            <p class="small">{t('reminder-next', { when: nextTime(reminder) })}</p>
          )}
        </div>
      )}
      {(fetched.error || me.stale) && (
        <div class="stack">
          <Notice>{reminder ? t('reminder-stale') : t('reminder-unavailable')}</Notice>
          <div>
            <Button onClick={tryAgain}>{t('common-try-again')}</Button>
          </div>
        </div>
      )}
      {reminder && blocked && <Notice id="reminder-obstacle">{t(`reminder-obstacle-${blocked}`)}</Notice>}
      {reminder?.enabled && !blocked && !isByHost && <ThisDevice reminder={reminder} onToggle={actions.toggleDevice} />}
      {reminder?.enabled && (
        <ScheduleForm reminder={reminder} save={actions.saveSchedule} onEdit={actions.clearOutcome} />
      )}
      {reminder && isOptingIn && (
        <OptInDialog reminder={reminder} turnOn={actions.turnOn} onClose={() => setOptingIn(false)} />
      )}
    </Card>
  );
}
