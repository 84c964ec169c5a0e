/** Delivers receipts after the tab has closed, when the browser's Background Sync calls. */

import { address } from '../device/config.js';
import { answerTo, requestJson } from '../device/http.js';
import { storedPlayers, storeOf } from '../device/store.js';
import { DeliveryQueue } from '../machine/delivery.js';

// The browser calls as soon as the win is kept, when its page is still sending it.
const PAGE_FIRST_MS = 3000;

/**
 * Rejects while any receipt has had no verdict, which makes the browser call again later.
 * The receipts stay where they are. The page sends them once more, which is harmless, to learn the outcome.
 */
export async function deliverReceipts() {
  await new Promise((resolve) => setTimeout(resolve, PAGE_FIRST_MS));
  const outcomes = [];
  for (const player of await storedPlayers()) {
    const receipts = (await storeOf(player).all('receipts')).filter(({ refusedAt }) => !refusedAt);
    // The request names its player, so the server refuses it unless they are the one who is signed in.
    /** @param {string} path @param {object} body */
    const post = (path, body) => answerTo(requestJson('POST', address(path), body, { player }));
    outcomes.push(...(await new DeliveryQueue().deliver(receipts, post, Math.random())));
  }
  const unanswered = outcomes.find(({ save }) => save === 'saving');
  if (unanswered) throw unanswered.failure;
}
