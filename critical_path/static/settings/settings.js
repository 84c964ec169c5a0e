/** The Settings screen: the reminder, calm mode, the language, the account and the player's data. */

import { isLeftToHost } from '../device/config.js';
import { toggle } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { prefer, preferences, stored } from '../ui/preferences.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { t } from '../wording/words.js';
import { accountSection, dataSection } from './account.js';
import { isSetByHost, languageSection } from './language.js';
import { notificationsSection } from './notifications.js';
import { onReturn } from './returning.js';
import { note, section } from './section.js';
import stylesheet from './settings.css';

function playSection() {
  // Another tab may have changed it.
  const isCalm = () => stored().calm ?? preferences.calm;
  const calm = toggle(t('screen-calm'), isCalm(), (on) => prefer({ calm: on }));
  const input = /** @type {HTMLInputElement} */ (calm.control);
  onReturn(calm, () => (input.checked = isCalm()));
  return section(t('settings-play'), el('div', {}, calm, note(t('settings-calm-why')))).element;
}

/** Each section keeps itself fresh, so the screen is built once. @param {import('../device/types.js').Me} me */
export async function settingsScreen(me) {
  // The server's name for a host's player who was given none.
  const isNameless = !me.player.local && me.player.name === 'Player';
  const player = isNameless ? { ...me.player, name: t('settings-nameless') } : me.player;
  const [notifications] = await Promise.all([
    !isLeftToHost(player, 'reminders') && notificationsSection(player),
    loadStylesheet(stylesheet),
  ]);
  const language = !isSetByHost() && languageSection(me);
  const sections = [notifications, playSection(), language, accountSection(player), dataSection(player)];
  return el('div', { class: 'stack settings' }, el('h1', {}, t('settings-title')), ...sections);
}
