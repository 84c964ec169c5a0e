/** Settings → Account and Your data. Each request names the player that the screen was drawn for. */

import { noteSignedInHere } from '../accounts/entering.js';
import { askForNewCode } from '../accounts/recovery.js';
import { forgetPlayer, signOut } from '../device/account.js';
import { api } from '../device/api.js';
import { address, isLeftToHost } from '../device/config.js';
import { deliverReceipts, give } from '../device/driver.js';
import { rebindSubscription, suspendSubscription } from '../reminders/subscription.js';
import { button, notice } from '../ui/controls.js';
import { confirmDialog, openDialog } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { t } from '../wording/words.js';
import { askForNewPassword } from './password.js';
import { note, section } from './section.js';

/** @typedef {import('../device/types.js').Me['player']} Player */

const NAME_MARK = '\ufffc';

/** @param {...import('../ui/dom.js').Child} buttons */
const actions = (...buttons) => el('div', { class: 'actions' }, ...buttons);

/** The name is set apart, since it may run in the other direction. @param {Player} player */
function signedInAs({ name }) {
  const [before, after] = t('settings-signed-in', { name: NAME_MARK }).split(NAME_MARK);
  return el('p', {}, before, el('b', {}, el('bdi', {}, name)), after);
}

/**
 * If the session is no longer the player's, the page is about to show another screen, so a dialog says what happened.
 * @param {Player} player @param {(player: Player) => Promise<string | void>} action
 */
const actingFor = (player, action) => () =>
  action(player).catch((error) => {
    if (error.code !== 'wrong_player' && error.code !== 'sign_in_needed') throw error;
    openDialog({ title: t('settings-gone'), body: notice(t('settings-gone-why', { name: player.name })) });
    give('refresh');
  });

function goHome() {
  noteSignedInHere();
  location.assign(address('/'));
}

/** @param {Player} player */
async function leave(player) {
  await suspendSubscription(player.id);
  await signOut(player.id);
  goHome();
}

/** @param {Player} player */
async function leaveEverywhere(player) {
  const text = t('settings-everywhere-why', { name: player.name });
  if (!(await confirmDialog({ title: t('settings-everywhere-ask'), text, action: t('settings-everywhere') }))) return;
  await deliverReceipts();
  await api('POST', '/api/auth/logout-everywhere', undefined, { player: player.id });
  await leave(player);
}

/** @param {Player} player */
export function accountSection(player) {
  function changed() {
    card.say(t('settings-password-changed'));
    rebindSubscription(player.id).catch(() => {});
  }
  const canLeave = !isLeftToHost(player, 'sign-out');
  const card = section(
    t('settings-account'),
    el('div', {}, signedInAs(player), !player.local && note(t('settings-via-host'))),
    canLeave &&
      actions(
        player.local && button(t('settings-change-password'), () => askForNewPassword(player, changed)),
        player.local && button(t('recovery-new-code'), () => askForNewCode(player)),
        button(t('settings-sign-out'), () => card.run(actingFor(player, leave))),
        button(t('settings-everywhere'), () => card.run(actingFor(player, leaveEverywhere))),
      ),
  );
  return card.element;
}

/** Fetched, not linked, because in a frame the session is a token that no link can carry. @param {Player} player */
async function download(player) {
  const text = JSON.stringify(await api('GET', '/api/me/export', undefined, { player: player.id }), null, 2);
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  el('a', { href, download: 'critical-path-export.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  return t('settings-exported');
}

/** @param {Player} player */
async function erase(player) {
  const title = t('settings-erase-ask', { name: player.name });
  if (!(await confirmDialog({ title, text: t('settings-erase-why'), action: t('settings-erase') }))) return;
  await api('DELETE', '/api/me', undefined, { player: player.id });
  await suspendSubscription(player.id);
  await forgetPlayer(player.id);
  goHome();
}

/** @param {Player} player */
export function dataSection(player) {
  const canErase = !isLeftToHost(player, 'erasure');
  const card = section(
    t('settings-data'),
    el('p', { class: 'muted' }, canErase ? t('settings-data-why') : t('settings-data-why-host')),
    actions(
      button(t('settings-export'), () => card.run(actingFor(player, download))),
      canErase && button(t('settings-erase'), () => card.run(actingFor(player, erase)), 'danger'),
    ),
  );
  return card.element;
}
