/** What every page does in the background: the service worker, error reports and waiting analytics. */

import { flushDueEvents, flushEvents, track } from '../device/analytics.js';
import { session } from '../device/api.js';
import { onView } from '../device/driver.js';
import { reportErrors } from '../device/error-reports.js';
import { takeTileTap } from '../device/host.js';
import { registerServiceWorker } from '../device/language.js';

/** Names the session for which the work after a sign-in has been done. */
let servedSession = '';

/** Acts whenever the server confirms a new session, and when it is back after a gap. @param {import('../device/types.js').View} view */
function followSession({ me }) {
  const current = me && !me.stale ? `${me.player.id} ${session.token}` : '';
  if (current === servedSession) return;
  servedSession = current;
  if (!me || !current) return;
  const tap = me.offered !== false && takeTileTap();
  if (tap) track('tile_tapped', { is_played_today: !!me.today }, tap);
  flushDueEvents();
  // Only a player who has allowed notifications can have a subscription to renew.
  if (window.Notification?.permission !== 'granted') return;
  import('../reminders/subscription.js').then(({ renewSubscription }) => renewSubscription(me)).catch(() => {});
}

/**
 * Call it once a page.
 * @param {{isLastPage: boolean}} page Whether a visit ends here. If so, no event waits once the page is out of sight.
 */
export function startBackgroundWork({ isLastPage }) {
  reportErrors();
  addEventListener('online', flushDueEvents);
  const onLeaving = isLastPage ? flushEvents : flushDueEvents;
  addEventListener('pagehide', onLeaving);
  // A phone may end a hidden page with no `pagehide`.
  document.addEventListener('visibilitychange', () => document.hidden && onLeaving());
  onView(followSession);
  registerWorker();
}

/** The worker keeps the page's language for use offline, so this is called again when that changes. */
export function registerWorker() {
  try {
    registerServiceWorker().catch(() => {});
  } catch {
    // Plain HTTP has no service worker, and denied storage forbids one. The game works while the page is open.
  }
}
