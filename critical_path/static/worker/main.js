/** The service worker. It is built as a classic script, because not every browser runs a module as a worker. */

import { reportErrors } from '../device/error-reports.js';
import { activate, answer, install } from './cache.js';
import { openGame, showReminder } from './push.js';
import { deliverReceipts } from './receipts.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

reportErrors();
worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', answer);
worker.addEventListener('sync', (event) => /** @type {ExtendableEvent} */ (event).waitUntil(deliverReceipts()));
worker.addEventListener('push', (event) => event.waitUntil(showReminder(event)));
worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame());
});
