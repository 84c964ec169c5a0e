/** What every page does in the background: the service worker, error reports and waiting analytics. */

import { flushEvents } from '../device/analytics.js';
import { session } from '../device/api.js';
import { reportErrors } from '../device/error-reports.js';
import { workerAddress } from '../device/language.js';

const IDLE_MS = 1000;

/** @param {number} [wait] Looks less and less often for a player to have signed in. */
function onceSignedIn(wait = IDLE_MS) {
  const { me } = session;
  if (!me) return void setTimeout(onceSignedIn, wait, Math.min(2 * wait, 8000));
  flushEvents();
  // Only a player who has allowed notifications can have a subscription to renew.
  if (window.Notification?.permission !== 'granted') return;
  import('../reminders/subscription.js').then(({ renewSubscription }) => renewSubscription(me)).catch(() => {});
}

/** Call it once a page. */
export function startBackgroundWork() {
  reportErrors();
  addEventListener('online', flushEvents);
  addEventListener('pagehide', flushEvents);
  setTimeout(onceSignedIn, IDLE_MS);
  registerWorker();
}

/** The worker keeps the page's language for use offline, so this is called again when that changes. */
export function registerWorker() {
  try {
    navigator.serviceWorker.register(workerAddress()).catch(() => {});
  } catch {
    // Plain HTTP has no service worker, and denied storage forbids one. The game works while the page is open.
  }
}
