/** The reminder's part of the service worker: it shows the push, and a tap on it opens the game. */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {PushEvent} event */
function show(event) {
  const { title, body } = event.data?.json() ?? {};
  // The tag makes today's take the place of one that was never opened, so they do not pile up.
  return scope.registration.showNotification(title, { body, tag: 'reminder', icon: '/static/icons/icon-192.png' });
}

/** A tab that shows the daily game turns to the new board by itself. */
async function openGame() {
  const tabs = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const game = tabs.find(({ url, frameType }) => frameType !== 'nested' && url.split('#')[0] === `${origin}/play`);
  if (!(await game?.focus().catch(() => null))) await scope.clients.openWindow('/play');
}

scope.addEventListener('push', (event) => event.waitUntil(show(event)));
scope.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame());
});
