/** Analytics events wait on the device until the server has them. Each has an ID, so a retry counts once. */

import { api, randomId, Retry, session, isSignedInAs } from './api.js';
import { deviceStorage } from './web-storage.js';

const BATCH = 100;
const MOST_WAITING = 1000;

const retry = new Retry(flushEvents);
const waiting = () => (session.me ? deviceStorage.keys(`${session.me.player.id}:event:`) : []);

/** @param {string} name Without its `critical_path_` prefix. @param {Record<string, unknown>} properties */
export function track(name, properties) {
  if (!session.me || waiting().length >= MOST_WAITING) return;
  const event = { id: randomId(), name: `critical_path_${name}`, at: Date.now(), properties };
  deviceStorage.set(`${session.me.player.id}:event:${event.id}`, event);
  if (!retry.failures) retry.later(300);
}

export async function flushEvents() {
  const keys = waiting().slice(0, BATCH);
  if (!keys.length || !isSignedInAs(session.me?.player.id ?? '')) return retry.cancel();
  const events = keys.map((key) => deviceStorage.get(key)).filter(Boolean);
  try {
    await api('POST', '/api/events', { events, sent_at: Date.now() }, { keepalive: true });
  } catch {
    return retry.later();
  }
  for (const key of keys) deviceStorage.set(key, null);
  retry.failures = 0;
  retry.later(0);
}
