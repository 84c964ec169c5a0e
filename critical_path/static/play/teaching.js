/** Decides who is shown how-to-play unasked. */

import { track } from '../device/analytics.js';
import { deviceStorage } from '../device/web-storage.js';
import { preferences } from '../ui/preferences.js';

/** @import { Me, View } from '../device/types.js' */

/** The server hears of a viewing a moment later, or much later if the device is offline. @param {Me} me */
const keyOf = ({ player }) => `${player.id}:taught`;

/** @param {{me: Me | null, resumable?: boolean}} view Whether this account has neither played nor seen how-to-play, on any device. */
export function isUntaught({ me, resumable }) {
  if (!me || resumable || me.best_streak || me.newcomer === false) return false;
  // An account that was made here has `false`, so that what the first release noted for the device does not count.
  return !(deviceStorage.get(keyOf(me)) ?? preferences.taught);
}

/** Records that how-to-play has opened. @param {View} view */
export function noteTaught(view) {
  track('tutorial_viewed', { first_time: isUntaught(view) });
  if (view.me) deviceStorage.set(keyOf(view.me), true);
}
