/** Delivers receipts after the tab has closed. */

import { address } from '../device/config.js';

/** @param {string} player @returns {Promise<{attempt: string, events: unknown[], refusedAt?: number}[]>} */
function receiptsOf(player) {
  return new Promise((resolve) => {
    const opening = indexedDB.open(`critical-path:${player}`);
    // The page makes the database. If there is none, there is no receipt.
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = () => resolve([]);
    opening.onsuccess = () => {
      const reading = opening.result.transaction('receipts').objectStore('receipts').getAll();
      reading.onsuccess = reading.onerror = () => resolve(reading.result ?? []);
      opening.result.close();
    };
  });
}

/** A throw makes the browser try again later. @param {string} path @param {RequestInit} [options] */
async function reach(path, options) {
  const response = await fetch(address(path), { cache: 'no-store', signal: AbortSignal.timeout(20000), ...options });
  if (response.status >= 500 || response.status === 429) throw new Error(`${path} answered ${response.status}`);
  return response;
}

/** The receipts stay where they are. The page sends them once more, which is harmless, to learn the outcome. */
export async function deliverReceipts() {
  const me = await reach('/api/me');
  if (!me.ok) return;
  const { id } = (await me.json()).player;
  const headers = { 'Content-Type': 'application/json', 'Critical-Path-Player': id };
  for (const { attempt, events, refusedAt } of await receiptsOf(id)) {
    if (!refusedAt)
      await reach('/api/receipts', { method: 'POST', headers, body: JSON.stringify({ attempt, events }) });
  }
}
