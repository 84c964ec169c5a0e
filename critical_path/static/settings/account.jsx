/** Settings → Account and Your data. */

import { useState } from 'preact/hooks';

import { askForNewCode } from '../accounts/RecoveryDialogs.jsx';
import { isLeftToHost } from '../device/config.js';
import { give } from '../device/driver.js';
import { rebindSubscription } from '../reminders/subscription.js';
import { useAction } from '../ui/action.js';
import { Button, Notice } from '../ui/controls.jsx';
import { ConfirmDialog, Dialog, showDialog } from '../ui/Dialog.jsx';
import { t } from '../wording/words.js';
import { downloadExport, erase, signOutEverywhere, signOutHere } from './account-actions.js';
import { Card, Note } from './Card.jsx';
import { PasswordDialog } from './PasswordDialog.jsx';

/** @typedef {import('../device/types.js').Me['player']} Player */

const NAME_MARK = '\ufffc';

/** The page is about to show another screen, so a dialog that outlasts this one says what happened. @param {Player} player */
function sayNoLongerSignedIn({ name }) {
  showDialog((close) => (
    <Dialog title={t('settings-gone')} onClose={close}>
      <Notice>{t('settings-gone-why', { name })}</Notice>
    </Dialog>
  ));
  give('refresh');
}

/** Runs a card's actions, one at a time, and keeps the key of the words that say how the last one went. @param {Player} player */
function useAccountAction(player) {
  const { run, error } = useAction();
  const [outcome, setOutcome] = useState('');
  /** @param {(player: string) => Promise<unknown>} action @param {string} [done] */
  const act = (action, done = '') =>
    run(async () => {
      setOutcome('');
      try {
        await action(player.id);
        setOutcome(done);
      } catch (/** @type {any} */ failure) {
        if (failure.code !== 'wrong_player' && failure.code !== 'sign_in_needed') throw failure;
        sayNoLongerSignedIn(player);
      }
    });
  return { act, error, outcome: outcome && t(outcome) };
}

/** The name is set apart, since it may run in the other direction. @param {{name: string}} props */
function SignedInAs({ name }) {
  const [before, after] = t('settings-signed-in', { name: NAME_MARK }).split(NAME_MARK);
  return (
    <p>
      {before}
      <b>
        <bdi>{name}</bdi>
      </b>
      {after}
    </p>
  );
}

/** @param {{player: Player}} props */
export function AccountCard({ player }) {
  const { act, error, outcome } = useAccountAction(player);
  const [dialog, setDialog] = useState(/** @type {'password' | 'everywhere' | null} */ (null));
  const close = () => setDialog(null);
  const onPasswordChanged = () =>
    act(async (id) => void rebindSubscription(id).catch(() => {}), 'settings-password-changed');
  return (
    <Card title={t('settings-account')} outcome={outcome} error={error}>
      <div>
        <SignedInAs name={player.name} />
        {!player.local && <Note>{t('settings-via-host')}</Note>}
      </div>
      {!isLeftToHost(player, 'sign-out') && (
        <div class="actions">
          {player.local && <Button onClick={() => setDialog('password')}>{t('settings-change-password')}</Button>}
          {player.local && <Button onClick={() => askForNewCode(player)}>{t('recovery-new-code')}</Button>}
          <Button onClick={() => act(signOutHere)}>{t('settings-sign-out')}</Button>
          <Button onClick={() => setDialog('everywhere')}>{t('settings-everywhere')}</Button>
        </div>
      )}
      {dialog === 'password' && <PasswordDialog player={player} onChanged={onPasswordChanged} onClose={close} />}
      {dialog === 'everywhere' && (
        <ConfirmDialog
          title={t('settings-everywhere-ask')}
          text={t('settings-everywhere-why', { name: player.name })}
          action={t('settings-everywhere')}
          onConfirm={() => act(signOutEverywhere)}
          onClose={close}
        />
      )}
    </Card>
  );
}

/** @param {{player: Player}} props */
export function DataCard({ player }) {
  const { act, error, outcome } = useAccountAction(player);
  const [isAsking, setAsking] = useState(false);
  const canErase = !isLeftToHost(player, 'erasure');
  return (
    <Card title={t('settings-data')} outcome={outcome} error={error}>
      <p class="muted">{canErase ? t('settings-data-why') : t('settings-data-why-host')}</p>
      <div class="actions">
        <Button onClick={() => act(downloadExport, 'settings-exported')}>{t('settings-export')}</Button>
        {canErase && (
          <Button kind="danger" onClick={() => setAsking(true)}>
            {t('settings-erase')}
          </Button>
        )}
      </div>
      {isAsking && (
        <ConfirmDialog
          title={t('settings-erase-ask', { name: player.name })}
          text={t('settings-erase-why')}
          action={t('settings-erase')}
          onConfirm={() => act(erase)}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}
