/** Names a host's player whom the host has not confirmed on this visit, and lets someone else sign them out. */

import { isUnconfirmed } from '../device/host-sign-in.js';
import { useAction } from '../ui/action.js';
import { Button } from '../ui/controls.jsx';
import { t } from '../wording/words.js';

/** @param {{me: import('../device/types.js').Me | null}} props */
export function PlayingAs({ me }) {
  const { run, error } = useAction();
  if (!me || !isUnconfirmed(me.player)) return null;
  const signOut = async () => (await import('./account-actions.js')).signOutHere(me.player.id);
  return (
    <p class="playing-as muted small">
      {t('common-playing-as', { name: me.player.name })}{' '}
      <Button kind="quiet" onClick={() => run(signOut)}>
        {t('common-not-you')}
      </Button>
      {error && <span role="alert">{t('common-unreachable')}</span>}
    </p>
  );
}
