/**
 * The dialogs that show a recovery code and make a new one. The server keeps offering a code until it hears that it
 * was shown. They stand apart from any screen, since a code must not vanish when the screen behind it changes.
 */

import { useRef, useState } from 'preact/hooks';

import { api } from '../device/api.js';
import { give } from '../device/driver.js';
import { topDialog } from '../ui/announce.js';
import { Button } from '../ui/controls.jsx';
import { Dialog, showDialog } from '../ui/Dialog.jsx';
import { focusScreen } from '../ui/focus-trap.js';
import { Field, Form } from '../ui/Form.jsx';
import { t } from '../wording/words.js';
import { unshownCodes } from './unshown-codes.js';

/** @typedef {import('../device/types.js').Me['player']} Player */

/**
 * Asks for the current password. The hidden name tells a password manager which entry to fill or update.
 * @param {{name: string, describedBy?: string}} props
 */
export function CurrentPassword({ name, describedBy }) {
  return (
    <>
      <input name="name" autocomplete="username" defaultValue={name} hidden />
      <Field
        label={t('recovery-current-password')}
        name="password"
        type="password"
        required
        autocomplete="current-password"
        aria-describedby={describedBy}
        data-autofocus
      />
    </>
  );
}

/** @param {Player} player @param {string} [code] The one that was shown. None if the player declined. */
const endOffer = (player, code) =>
  api('POST', '/api/auth/recovery-code/offered', { recovery_code: code }, { player: player.id, keepalive: true });

/** @param {{code: string, onClose: () => void}} props */
function CodeDialog({ code, onClose }) {
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  const [outcome, setOutcome] = useState('');
  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      setOutcome('recovery-copied');
    } catch {
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setOutcome('recovery-copy-by-hand');
    }
  }
  return (
    <Dialog title={t('recovery-title')} class="recovery" onClose={onClose}>
      <div class="stack">
        <p>{t('recovery-why')}</p>
        <code class="recovery-code" dir="ltr" ref={shown}>
          {code}
        </code>
        <div class="row">
          <Button onClick={copy}>{t('recovery-copy')}</Button>
          <span class="muted small" role="status">
            {outcome && t(outcome)}
          </span>
        </div>
        <Button kind="primary" onClick={onClose}>
          {t('recovery-done')}
        </Button>
      </div>
    </Dialog>
  );
}

/** @param {Player} player @param {string} code */
function showCode(player, code) {
  // With no answer the offer stands, and this page shows the same code again.
  unshownCodes.set(player.id, code);
  const offerEnded = endOffer(player, code).then(
    () => unshownCodes.delete(player.id),
    (error) => {
      if (error.code !== 'code_replaced') return;
      unshownCodes.delete(player.id);
      close();
      askForNewCode(player, { why: 'recovery-replaced' });
    },
  );
  function done() {
    close();
    if (document.activeElement === document.body || document.activeElement === topDialog()) focusScreen();
    offerEnded.then(() => give('refresh'));
  }
  const close = showDialog(() => <CodeDialog code={code} onClose={done} />);
}

/** @param {Player} player @param {{why?: string, declinable?: boolean}} [options] `why` is a key of the wording. */
export function askForNewCode(player, { why = 'recovery-new-code-why', declinable = false } = {}) {
  /** @param {Record<string, string>} values */
  async function submit({ password }) {
    unshownCodes.delete(player.id);
    const request = { password, will_confirm: true };
    const answer = await api('POST', '/api/auth/recovery-code', request, { player: player.id });
    // The old code is void by now, so the new one shows even if this dialog was closed meanwhile.
    close();
    showCode(player, answer.recovery_code);
  }
  function decline() {
    close();
    endOffer(player).then(
      () => give('refresh'),
      () => {},
    );
  }
  const close = showDialog(() => (
    <Dialog title={t('recovery-new-code')} class="recovery" onClose={() => close()}>
      <div class="stack">
        <p class="muted" id="recovery-why">
          {t(why)}
        </p>
        <Form action={t('recovery-make')} submit={submit}>
          <CurrentPassword name={player.name} describedBy="recovery-why" />
        </Form>
        {declinable && (
          <Button kind="quiet" onClick={decline}>
            {t('recovery-decline')}
          </Button>
        )}
      </div>
    </Dialog>
  ));
}

/** @param {Player} player */
export function offerCode(player) {
  const code = unshownCodes.get(player.id);
  if (code) showCode(player, code);
  else askForNewCode(player, { declinable: true });
}
