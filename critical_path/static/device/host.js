/** Messages to the host app that frames the game. */

import { config } from './config.js';

export const framed = parent !== window;

/**
 * The browser delivers a message only to the origin that it names, so no other page can read one.
 * @param {'completed' | 'closed'} what @param {import('./types.js').Result} [result]
 */
export function tellHost(what, result) {
  const known = location.ancestorOrigins?.[0];
  // A host that sends no referrer is listed as "null", and could be any of them.
  const targets = config.hostOrigins.filter((origin) => !known || known === 'null' || known === origin);
  for (const origin of framed ? targets : []) {
    parent.postMessage({ type: `critical-path:${what}`, ...(result && { result }) }, origin);
  }
}
