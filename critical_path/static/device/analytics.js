/** Analytics events wait on the device until the server has them. Each has an ID, so a retry counts once. */

import { backOffMs } from '../machine/back-off.js';
import { api, randomId, session } from './api.js';
import { deviceStorage } from './web-storage.js';

const BATCH = 100;
const MOST_WAITING = 1000;
/** These come before the end of a game. They wait for a later event, so that a visit makes one request for all. */
const CAN_WAIT = /_(tile_tapped|puzzle_started|undo_tapped)$/;
const LONGEST_WAIT_MS = 300000;

let timer = 0;
let failures = 0;

const waiting = () => (session.me ? deviceStorage.keys(`${session.me.player.id}:event:`) : []);

/** @param {number} ms */
function flushIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(flushDueEvents, ms);
}

/** @param {string} name Without its `critical_path_` prefix. @param {Record<string, unknown>} properties */
export function track(name, properties, id = randomId()) {
  if (!session.me || waiting().length >= MOST_WAITING) return;
  const event = { id, name: `critical_path_${name}`, at: Date.now(), properties };
  deviceStorage.set(`${session.me.player.id}:event:${event.id}`, event);
  if (!failures) flushIn(300);
}

/** Sends the events once any of them can wait no longer. */
export function flushDueEvents() {
  const waitsMs = waiting().map((key) => {
    const { name, at } = deviceStorage.get(key) ?? {};
    return CAN_WAIT.test(name) && at <= Date.now() ? at + LONGEST_WAIT_MS - Date.now() : 0;
  });
  if (!failures && waitsMs.length && Math.min(...waitsMs) > 0) flushIn(Math.min(...waitsMs));
  else flushEvents();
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
