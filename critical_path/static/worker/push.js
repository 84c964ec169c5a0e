/** The reminder's part of the service worker: it shows the push, and a tap on it opens the game. */

import { address } from '../device/config.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {PushEvent} event */
export function showReminder(event) {
  const { title, body } = event.data?.json() ?? {};
  // The tag makes today's take the place of one that was never opened, so they do not pile up. Without
  // `renotify` it would do so in silence.
  return worker.registration.showNotification(
    title,
    /** @type {NotificationOptions} */ ({
      body,
      tag: 'reminder',
      renotify: true,
      icon: address('/static/icons/icon-192.png'),
    }),
  );
}

/** A tab that shows the daily game turns to the new board by itself. */
export async function openGame() {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const game = tabs.find(
    ({ url, frameType }) => frameType !== 'nested' && url.split('#')[0] === origin + address('/play'),
  );
  if (!(await game?.focus().catch(() => null))) await worker.clients.openWindow(address('/play'));
}
