/** Subscribes afresh, at a visit, when the push service or the server has let this browser's subscription go. */

import { api } from '../device/api.js';
import { isWantedHere, obstacle, subscribe } from './subscription.js';

/** @param {import('../device/types.js').Me} me */
export async function renewSubscription({ player }) {
  if (obstacle() || !isWantedHere(player.id)) return;
  const reminder = await api('GET', '/api/reminder');
  if (reminder.enabled) await subscribe(player.id, reminder);
}
