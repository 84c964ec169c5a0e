/** What every page does in the background: the service worker, error reports and waiting analytics. */

import { flushEvents } from '../analytics/track.js';
import { api, session } from './api.js';

const MOST_REPORTS = 5;
const IDLE_MS = 1000;

/** @type {Set<string>} */
const reported = new Set();
let started = false;

/** @param {any} error */
function report(error) {
  const message = String(error?.message ?? error).slice(0, 1000);
  // A refusal, or a network that is down, is no fault of the client's.
  if (error?.status !== undefined || reported.has(message) || reported.size >= MOST_REPORTS) return;
  reported.add(message);
  const stack = String(error?.stack ?? '').slice(0, 4000);
  api('POST', '/api/errors', { message, stack, page: location.pathname }).catch(() => {});
}

/** @param {number} [wait] Looks less and less often for a player to have signed in. */
function onceSignedIn(wait = IDLE_MS) {
  const { me } = session;
  if (!me) return void setTimeout(onceSignedIn, wait, Math.min(2 * wait, 8000));
  flushEvents();
  // Only a player who has allowed notifications can have a subscription to renew.
  if (window.Notification?.permission !== 'granted') return;
  import('../reminders/renew.js').then(({ renewSubscription }) => renewSubscription(me)).catch(() => {});
}

export function startPage() {
  if (started) return;
  started = true;
  addEventListener('error', (event) => report(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));
  addEventListener('online', flushEvents);
  addEventListener('pagehide', flushEvents);
  setTimeout(onceSignedIn, IDLE_MS);
  try {
    navigator.serviceWorker.register('/sw.js').catch(() => {});
  } catch {
    // Plain HTTP has no service worker, and denied storage forbids one. The game works while the page is open.
  }
}
