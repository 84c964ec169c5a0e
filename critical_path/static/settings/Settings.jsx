/** The Settings screen: the reminder, calm mode, the language, the account and the player's data. */

import { isLeftToHost } from '../device/config.js';
import { currentView } from '../device/driver.js';
import { Toggle } from '../ui/controls.jsx';
import { prefer, preferences } from '../ui/preferences.js';
import { t } from '../wording/words.js';
import { AccountCard, DataCard } from './account.jsx';
import { Card, Note } from './Card.jsx';
import { LanguageCard, isSetByHost } from './LanguageCard.jsx';
import { ReminderCard, fetchReminder } from './ReminderCard.jsx';

export { default as stylesheet } from './settings.css';

/** Only the reminder comes from the server, and the other cards can be used without it. */
export const worksWithoutData = true;

/** @param {string} player */
export async function fetchFor(player) {
  const { me } = currentView();
  return me && isLeftToHost(me.player, 'reminders') ? null : fetchReminder(player);
}

/** @param {{me: import('../device/types.js').Me, fetched: Parameters<typeof ReminderCard>[0]['fetched']}} props */
export function Content({ me, fetched }) {
  // The server's name for a host's player who was given none.
  const isNameless = !me.player.local && me.player.name === 'Player';
  const player = isNameless ? { ...me.player, name: t('settings-nameless') } : me.player;
  return (
    <div class="stack settings">
      <h1 tabIndex={-1}>{t('settings-title')}</h1>
      {!isLeftToHost(player, 'reminders') && <ReminderCard me={me} fetched={fetched} />}
      <Card title={t('settings-play')}>
        <div>
          <Toggle label={t('screen-calm')} checked={preferences.calm} onChange={(calm) => prefer({ calm })} />
          <Note>{t('settings-calm-why')}</Note>
        </div>
      </Card>
      {!isSetByHost() && <LanguageCard me={me} />}
      <AccountCard player={player} />
      <DataCard player={player} />
    </div>
  );
}
