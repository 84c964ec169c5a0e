/** What Settings does to an account. Each request names the player that the screen was drawn for. */

import { noteSignedInHere } from '../accounts/entering.js';
import { forgetPlayer, signOut } from '../device/account.js';
import { api } from '../device/api.js';
import { address } from '../device/config.js';
import { deliverReceipts } from '../device/driver.js';
import { closeGame, embedded } from '../device/host.js';
import { suspendSubscription } from '../reminders/subscription.js';
import { createElement } from '../ui/dom.js';

function goHome() {
  // The host would sign its user straight in again, so the game closes.
  if (embedded) closeGame();
  noteSignedInHere();
  location.assign(address('/'));
}

/** @param {string} player */
export async function signOutHere(player) {
  await suspendSubscription(player);
  await signOut(player);
  goHome();
}

/** @param {string} player */
export async function signOutEverywhere(player) {
  await deliverReceipts();
  await api('POST', '/api/auth/logout-everywhere', undefined, { player });
  await signOutHere(player);
}

/** Fetched, not linked, because in a frame the session is a token that no link can carry. @param {string} player */
export async function downloadExport(player) {
  const text = JSON.stringify(await api('GET', '/api/me/export', undefined, { player }), null, 2);
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  createElement('a', { href, download: 'critical-path-export.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {string} player */
export async function erase(player) {
  await api('DELETE', '/api/me', undefined, { player });
  await suspendSubscription(player);
  await forgetPlayer(player);
  goHome();
}
