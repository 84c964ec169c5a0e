/** Analytics events wait on the device until the server has them. Each has an ID, so a retry counts once. */

import { backOffMs } from '../machine/back-off.js';
import { api, randomId, session } from './api.js';
import { deviceStorage } from './web-storage.js';

const BATCH = 100;
const MOST_WAITING = 1000;

let timer = 0;
let failures = 0;

const waiting = () => (session.me ? deviceStorage.keys(`${session.me.player.id}:event:`) : []);

/** @param {number} ms */
function flushIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(flushEvents, ms);
}

/** @param {string} name Without its `critical_path_` prefix. @param {Record<string, unknown>} properties */
export function track(name, properties) {
  if (!session.me || waiting().length >= MOST_WAITING) return;
  const event = { id: randomId(), name: `critical_path_${name}`, at: Date.now(), properties };
  deviceStorage.set(`${session.me.player.id}:event:${event.id}`, event);
  if (!failures) flushIn(300);
}

export async function flushEvents() {
  const keys = waiting().slice(0, BATCH);
  if (!keys.length) return void (failures = 0);
  const events = keys.map((key) => deviceStorage.get(key)).filter(Boolean);
  try {
    await api('POST', '/api/events', { events, sent_at: Date.now() }, { keepalive: true });
  } catch (/** @type {any} */ error) {
    return flushIn(error.retryAfterMs + backOffMs(++failures, Math.random()));
  }
  for (const key of keys) deviceStorage.set(key, null);
  failures = 0;
  flushIn(0);
}
