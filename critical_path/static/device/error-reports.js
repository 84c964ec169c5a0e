/** Sends uncaught errors to the server, from a page or from the service worker. */

import { address } from './config.js';

const MOST_REPORTS = 5;

/** @type {Set<string>} */
const reported = new Set();

/** @param {any} error */
function report(error) {
  const message = String(error?.message ?? error).slice(0, 1000);
  // A refusal, or a network that is down, is no fault of the client's.
  if (error?.status !== undefined || reported.has(message) || reported.size >= MOST_REPORTS) return;
  reported.add(message);
  const stack = String(error?.stack ?? '').slice(0, 4000);
  const body = JSON.stringify({ message, stack, page: location.pathname });
  fetch(location.origin + address('/api/errors'), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
  }).catch(() => {});
}

export function reportErrors() {
  addEventListener('error', (event) => report(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));
}
