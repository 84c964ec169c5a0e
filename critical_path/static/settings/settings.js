/** The Settings screen: the reminder, calm mode, the account and the player's data. */

import { isLeftToHost } from '../device/config.js';
import { toggle } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { prefer, preferences, stored } from '../ui/preferences.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { SCREENS } from '../wording/play.js';
import { SETTINGS } from '../wording/settings.js';
import { accountSection, dataSection } from './account.js';
import { notificationsSection } from './notifications.js';
import { onReturn } from './returning.js';
import { note, section } from './section.js';
import stylesheet from './settings.css';

function playSection() {
  // Another tab may have changed it.
  const isCalm = () => stored().calm ?? preferences.calm;
  const calm = toggle(SCREENS.calm, isCalm(), (on) => prefer({ calm: on }));
  const input = /** @type {HTMLInputElement} */ (calm.control);
  onReturn(calm, () => (input.checked = isCalm()));
  return section(SETTINGS.play, el('div', {}, calm, note(SETTINGS.calmWhy))).element;
}

/** Each section keeps itself fresh, so the screen is built once. @param {import('../device/types.js').Me} me */
export async function settingsScreen({ player }) {
  const [notifications] = await Promise.all([
    !isLeftToHost(player, 'reminders') && notificationsSection(player),
    loadStylesheet(stylesheet),
  ]);
  const sections = [notifications, playSection(), accountSection(player), dataSection(player)];
  return el('div', { class: 'stack settings' }, el('h1', {}, SETTINGS.title), ...sections);
}
