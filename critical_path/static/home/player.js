/** The home page's picture of the player, from the same machine as the game's. */

import { ApiError } from '../device/api.js';
import { load, onView, startMachine } from '../device/driver.js';

/** @import { Me, View } from '../device/types.js' */

/** @typedef {{me: Me, offer: Partial<View>}} Player `offer` is what the game's page would show now. */
/** @typedef {Player | Error | null} PlayerStatus Null is signed out. */

/**
 * @param {(status: PlayerStatus) => void} listener Hears every refresh: at midnight, and when the tab or network returns.
 * @returns {() => void} Asks again at once.
 */
export function followPlayer(listener) {
  startMachine(null);
  onView((view) => {
    const { phase, error, me } = view;
    if (error) listener(new ApiError(error === 'offline' ? 0 : 503, error));
    else if (phase !== 'loading') listener(me && { me, offer: view });
  });
  load();
  return load;
}
