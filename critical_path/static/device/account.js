/** What the screens do with an account: sign in and out, choose a theme, and forget it. */

import { api, session } from './api.js';
import { deliverReceipts, give } from './driver.js';
import { keepMe, setToken } from './session.js';
import { storeOf } from './store.js';
import { deviceStorage } from './web-storage.js';

export { signIn } from './session.js';

export const whySignedOut = () => session.why;

/**
 * Saved games and receipts stay, under their player's name, until that player is back.
 * @param {string} [player] The one whom the page showed when this was asked for.
 */
export async function signOut(player = session.me?.player.id) {
  await deliverReceipts();
  await api('POST', '/api/auth/logout', undefined, { player }).catch(
    (error) => error.status === 401 || Promise.reject(error),
  );
  setToken(null);
  keepMe(null);
}

/** @param {string} player Remove all that this device keeps about them. */
export async function forgetPlayer(player) {
  setToken(null);
  keepMe(null);
  for (const key of ['subject', ...deviceStorage.keys(`${player}:`)]) deviceStorage.set(key, null);
  await storeOf(player).erase();
}

/** @param {string} theme @param {string} [player] */
export async function saveTheme(theme, player = session.me?.player.id ?? '') {
  await api('PUT', '/api/me/theme', { theme }, { player });
  give('accountChanged', player, { theme });
}
