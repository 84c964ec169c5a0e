/** The wins that are still being saved, for a screen that lists them or must wait for them. */

import { deliverReceipts } from './driver.js';
import { storeOf } from './store.js';

/** @param {string} player */
export const receiptsOf = (player) => ({
  /** @returns {Promise<import('../machine/ports.js').Receipt[]>} */
  waiting: async () => (await storeOf(player).all('receipts')).filter((receipt) => !receipt.refusedAt),
  deliver: deliverReceipts,
});
