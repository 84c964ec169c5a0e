/** Tells the server which time zone this device is in. Nobody is asked. */

/** @import { Me } from './types.js' */

/** @type {string | undefined} A zone that the server does not know, which is not sent again. */
let refused;

export const deviceZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';

/**
 * Sends the zone if the player has another. A hidden page does not, since it may be on a computer that they left at home.
 * @param {Me} me @param {(path: string, body: object) => Promise<unknown>} put
 * @returns {Promise<boolean>} Whether the zone has changed, and the player's day perhaps with it.
 */
export async function sendTimeZone(me, put) {
  const zone = deviceZone();
  if (me.time_zone_from_host || zone === (me.time_zone ?? 'UTC') || zone === refused || document.hidden) return false;
  try {
    await put('/api/me/time-zone', { time_zone: zone });
    return true;
  } catch (/** @type {any} */ error) {
    if (error.status === 400) refused = zone;
    return false;
  }
}
