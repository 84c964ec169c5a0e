/**
 * A host's user is signed in to the game no longer than to the host. The cookie cannot tell who is at the host now, so a
 * page at top level that has had no hand-off goes through the host's sign-in address, and comes back with one.
 */

import { address, config } from './config.js';
import { embedded } from './host.js';
import { tabStorage } from './web-storage.js';

/** @import { Me } from './types.js' */

/** A page that is back this soon with no hand-off does not go again, since that could be an endless loop. */
const LOOP_WITHIN_MS = 10000;
/** The player may have to type a password at the host before they come back. */
const RETURN_WITHIN_MS = 600000;

const navigation = /** @type {PerformanceNavigationTiming | undefined} */ (
  performance.getEntriesByType('navigation')[0]
);
const cameFromOurPage = navigation?.type === 'navigate' && document.referrer.startsWith(location.origin + address('/'));
// A hand-off holds while the player moves between our pages in this tab.
if (!cameFromOurPage) tabStorage.set('handed-off', null);

/** @type {{from: string, at: number} | null} This tab's trip to the host, if this page is the end of one. */
const trip = tabStorage.get('sign-in-trip');
let tripMs = trip ? Math.abs(Date.now() - trip.at) : Infinity;
tabStorage.set('sign-in-trip', null);
let isLeaving = false;

const here = () => location.pathname + location.search + location.hash;

/** Whether this may be someone who has since left the host. @param {Me['player']} player */
export const isUnconfirmed = (player) => !embedded && !player.local && tabStorage.get('handed-off') !== player.id;

/** @param {string} player The host has just handed them off. */
export function noteHandedOff(player) {
  tabStorage.set('handed-off', player);
  // The host always sends the player to /play, wherever they set out from.
  if (trip && tripMs < RETURN_WITHIN_MS && here() === address('/play') && trip.from !== here()) {
    location.replace(location.origin + trip.from);
  }
  tripMs = Infinity;
}

/** @returns {boolean} False if the page has just been there, and the host confirmed nobody. */
export function goToHostSignIn() {
  if (tripMs < LOOP_WITHIN_MS) return false;
  tabStorage.set('sign-in-trip', { from: here(), at: Date.now() });
  if (!isLeaving) location.replace(config.signInUrl);
  isLeaving = true;
  return true;
}
