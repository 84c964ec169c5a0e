/** The forms that say when the reminder comes. Each holds only what the player has edited, over what is saved. */

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

import { deviceZone } from '../device/time-zone.js';
import { Toggle } from '../ui/controls.jsx';
import { Dialog } from '../ui/Dialog.jsx';
import { Field, Form } from '../ui/Form.jsx';
import { t, words } from '../wording/words.js';
import { Note } from './Card.jsx';
import { zoneChoices } from './zones.js';

/** @import { Reminder } from '../reminders/subscription.js' */
/** @typedef {{time: string, time_zone: string}} When */
/** @typedef {When & {quiet: boolean, quiet_from: string, quiet_until: string}} Schedule What the fields show. */

/**
 * @template {object} Values
 * @param {Values} saved
 */
function useEdits(saved) {
  const [edits, setEdits] = useState(/** @type {Partial<Values>} */ ({}));
  /** @param {Partial<Values>} some @param {any} values Leaves out the edits that say the same as these. */
  const unlike = (some, values) =>
    /** @type {Partial<Values>} */ (
      Object.fromEntries(Object.entries(some).filter(([name, value]) => value !== values[name]))
    );
  return {
    edits,
    shown: { ...saved, ...edits },
    /** @param {Partial<Values>} more */
    edit: (more) => setEdits((latest) => ({ ...latest, ...more })),
    /** What was typed while the save was on its way stays. @param {Values} sent */
    markSaved: (sent) => setEdits((latest) => unlike(latest, sent)),
  };
}

/** @param {{when: When, zoneHelp?: string, onEdit: (edit: Partial<When>) => void}} props */
function WhenFields({ when: { time, time_zone: chosen }, zoneHelp, onEdit }) {
  // There are some 400, and the form is drawn again at each key.
  const options = useMemo(
    () =>
      zoneChoices(chosen).map(({ zone, name }) => (
        <option key={zone} value={zone}>
          {name}
        </option>
      )),
    [chosen, words],
  );
  return (
    <div class="reminder-pair reminder-zone">
      <Field
        label={t('reminder-time')}
        name="time"
        type="time"
        required
        value={time}
        onValue={(time) => onEdit({ time })}
      />
      <Field
        label={t('reminder-zone')}
        help={zoneHelp}
        name="time_zone"
        value={chosen}
        onValue={(time_zone) => onEdit({ time_zone })}
      >
        {options}
      </Field>
    </div>
  );
}

/**
 * Asks for the time, and has the player confirm this device's zone.
 * @param {{reminder: Reminder, turnOn: (changes: Partial<When>) => Promise<unknown>, onClose: () => void}} props
 */
export function OptInDialog({ reminder, turnOn, onClose }) {
  const { shown, edits, edit } = useEdits({ time: reminder.time, time_zone: deviceZone() });
  return (
    <Dialog title={t('reminder-opt-in')} onClose={onClose}>
      <Form
        action={t('reminder-turn-on')}
        submit={() => turnOn({ ...edits, time_zone: shown.time_zone }).then(onClose)}
      >
        <WhenFields when={shown} zoneHelp={t('reminder-zone-help')} onEdit={edit} />
      </Form>
    </Dialog>
  );
}

/** Only what differs is sent, so that a change made on another device stays. @param {Schedule} shown @param {Reminder} saved */
function changesOf({ time, time_zone, quiet, ...hours }, saved) {
  const [quiet_from, quiet_until] = quiet ? [hours.quiet_from, hours.quiet_until] : [null, null];
  return {
    ...(time !== saved.time && { time }),
    ...(time_zone !== (saved.time_zone ?? deviceZone()) && { time_zone }),
    ...((quiet_from !== saved.quiet_from || quiet_until !== saved.quiet_until) && { quiet_from, quiet_until }),
  };
}

/** @param {{reminder: Reminder, save: (changes: Partial<Reminder>) => Promise<unknown>, onEdit: () => void}} props */
export function ScheduleForm({ reminder, save, onEdit }) {
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { shown, edits, edit, markSaved } = useEdits({
    time: reminder.time,
    time_zone: reminder.time_zone ?? deviceZone(),
    quiet: !!reminder.quiet_from,
    quiet_from: reminder.quiet_from ?? '22:00',
    quiet_until: reminder.quiet_until ?? '07:00',
  });
  const changes = changesOf(shown, reminder);
  /** @param {Partial<Schedule>} more */
  function change(more) {
    edit(more);
    onEdit();
  }
  // A switch is taken to act at once, so it does.
  useLayoutEffect(() => {
    if (edits.quiet !== undefined) form.current?.requestSubmit();
  }, [edits.quiet]);

  const unsaved = (
    <p class="unsaved small" role="status">
      {Object.keys(changes).length > 0 && t('reminder-unsaved')}
    </p>
  );
  return (
    <Form
      action={t('reminder-save')}
      submit={() => save(changes).then(() => markSaved(shown))}
      after={unsaved}
      ref={form}
    >
      <WhenFields when={shown} onEdit={change} />
      <div>
        <Toggle label={t('reminder-quiet')} checked={shown.quiet} onChange={(quiet) => change({ quiet })} />
        {shown.quiet && (
          <div class="stack" role="group" aria-label={t('reminder-quiet')}>
            <div class="reminder-pair">
              <Field
                label={t('reminder-quiet-from')}
                name="quiet_from"
                type="time"
                required
                value={shown.quiet_from}
                onValue={(quiet_from) => change({ quiet_from })}
              />
              <Field
                label={t('reminder-quiet-until')}
                name="quiet_until"
                type="time"
                required
                value={shown.quiet_until}
                onValue={(quiet_until) => change({ quiet_until })}
              />
            </div>
            <Note>{t('reminder-quiet-help')}</Note>
          </div>
        )}
      </div>
    </Form>
  );
}
