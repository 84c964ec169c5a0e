/** Delivers receipts after the tab has closed. */

import { address } from '../device/config.js';

const DATABASE = 'critical-path:';
// The browser calls as soon as the win is kept, when its page is still sending it.
const PAGE_FIRST_MS = 3000;

/** @param {string} player @returns {Promise<{attempt: string, events: unknown[], refusedAt?: number}[]>} */
function receiptsOf(player) {
  return new Promise((resolve) => {
    const opening = indexedDB.open(DATABASE + player);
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

async function anyIsWaiting() {
  for (const { name } of await indexedDB.databases()) {
    const receipts = name?.startsWith(DATABASE) ? await receiptsOf(name.slice(DATABASE.length)) : [];
    if (receipts.some(({ refusedAt }) => !refusedAt)) return true;
  }
  return false;
}

/** A throw makes the browser try again later. @param {string} path @param {RequestInit} [options] */
async function reach(path, options) {
  const response = await fetch(address(path), { cache: 'no-store', signal: AbortSignal.timeout(20000), ...options });
  if (response.status >= 500 || response.status === 429) throw new Error(`${path} answered ${response.status}`);
  return response;
}

/** The receipts stay where they are. The page sends them once more, which is harmless, to learn the outcome. */
export async function deliverReceipts() {
  await new Promise((resolve) => setTimeout(resolve, PAGE_FIRST_MS));
  if (!(await anyIsWaiting())) return;
  const me = await reach('/api/me');
  if (!me.ok) return;
  const { id } = (await me.json()).player;
  const headers = { 'Content-Type': 'application/json', 'Critical-Path-Player': id };
  for (const { attempt, events, refusedAt } of await receiptsOf(id)) {
    if (!refusedAt)
      await reach('/api/receipts', { method: 'POST', headers, body: JSON.stringify({ attempt, events }) });
  }
}
