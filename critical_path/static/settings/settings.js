/** The Settings screen: the reminder, calm mode, the account and the player's data. */

import { forgetPlayer, signOut } from '../device/account.js';
import { api } from '../device/api.js';
import { address } from '../device/config.js';
import { receiptsOf } from '../device/receipts.js';
import { suspendSubscription } from '../reminders/subscription.js';
import { button, toggle } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { prefer, preferences } from '../ui/preferences.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { SCREENS } from '../wording/play.js';
import { SETTINGS } from '../wording/settings.js';
import { askForNewCode, askForNewPassword } from './credentials.js';
import { notificationsSection } from './notifications.js';
import { section } from './section.js';
import stylesheet from './settings.css';

/** @typedef {import('../device/types.js').Me['player']} Player */

/** @param {string} text */
const note = (text) => el('p', { class: 'muted small' }, text);

/** @param {...import('../ui/dom.js').Child} buttons */
const actions = (...buttons) => el('div', { class: 'actions' }, ...buttons);

function playSection() {
  const calm = toggle(SCREENS.calm, preferences.calm, (on) => prefer({ calm: on }));
  return section(SETTINGS.play, el('div', {}, calm, note(SETTINGS.calmWhy))).element;
}

/** @param {Player} player */
async function leave(player) {
  await suspendSubscription(player.id);
  await signOut();
  location.assign(address('/'));
}

/** @param {Player} player */
async function leaveEverywhere(player) {
  if (!(await confirmDialog(SETTINGS.everywhere))) return;
  await receiptsOf(player.id).deliver();
  await api('POST', '/api/auth/logout-everywhere');
  await leave(player);
}

/** @param {Player} player */
function accountSection(player) {
  const changed = () => card.say(SETTINGS.passwordChanged);
  const card = section(
    SETTINGS.account,
    el(
      'div',
      {},
      el('p', {}, SETTINGS.signedIn, el('b', {}, el('bdi', {}, player.name))),
      !player.local && note(SETTINGS.viaHost),
    ),
    actions(
      player.local && button(SETTINGS.changePassword, () => askForNewPassword(player.name, changed)),
      player.local && button(SETTINGS.newCode, () => askForNewCode(player.name)),
      button(SETTINGS.signOut, () => card.run(() => leave(player))),
      button(SETTINGS.everywhere.action, () => card.run(() => leaveEverywhere(player))),
    ),
  );
  return card.element;
}

/** Fetched, not linked, because in a frame the session is a token that no link can carry. */
async function download() {
  const text = JSON.stringify(await api('GET', '/api/me/export'), null, 2);
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  el('a', { href, download: 'critical-path-export.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  return SETTINGS.exported;
}

/** @param {Player} player */
async function erase(player) {
  if (!(await confirmDialog(SETTINGS.erase))) return;
  await api('DELETE', '/api/me');
  await suspendSubscription(player.id);
  await forgetPlayer(player.id);
  location.assign(address('/'));
}

/** @param {Player} player */
function dataSection(player) {
  const card = section(
    SETTINGS.data,
    el('p', { class: 'muted' }, SETTINGS.dataWhy),
    actions(
      button(SETTINGS.export, () => card.run(download)),
      button(SETTINGS.erase.action, () => card.run(() => erase(player)), 'danger'),
    ),
  );
  return card.element;
}

/** @param {import('../device/types.js').Me} me */
export async function settingsScreen({ player }) {
  const [notifications] = await Promise.all([notificationsSection(player.id), loadStylesheet(stylesheet)]);
  const sections = [notifications, playSection(), accountSection(player), dataSection(player)];
  return el('div', { class: 'stack settings' }, el('h1', {}, SETTINGS.title), ...sections);
}
