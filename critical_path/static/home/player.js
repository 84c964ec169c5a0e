/** Keeps the home page's picture of the player fresh: past midnight, after the back button, and when the network returns. */

import { keepWin, loadMe } from '../device/account.js';
import { Retry } from '../device/api.js';
import { watchBrowserEvents } from '../device/browser-events.js';
import { receiptsOf } from '../device/receipts.js';
import { startOffer } from '../device/start-offer.js';

/** @import { Me, View } from '../device/types.js' */

/** @typedef {{me: Me, offer: Partial<View>}} Player `offer` is what the game's page would show now. */
/** @typedef {Player | Error | null} PlayerStatus Null is signed out. */

/** A refresh has a screen to keep meanwhile, so it can wait longer than the first load before calling itself offline. */
const REFRESH_TIMEOUT_MS = 15000;

/**
 * @param {number} [timeoutMs]
 * @returns {Promise<Player | null>}
 */
async function loadPlayer(timeoutMs) {
  const me = await loadMe(timeoutMs);
  if (!me) return null;
  const receipts = receiptsOf(me.player.id);
  const [games, waiting] = await Promise.all([receipts.store.all('games'), receipts.waiting()]);
  return { me, offer: startOffer(me, null, games, waiting) };
}

/**
 * @param {(status: PlayerStatus) => void} listener
 * @returns {() => Promise<void>} Asks again at once.
 */
export function followPlayer(listener) {
  const retry = new Retry(() => refresh(REFRESH_TIMEOUT_MS));
  let asked = 0;
  let nextBoardAt = Infinity;

  /** @param {number} [timeoutMs] */
  async function refresh(timeoutMs) {
    const mine = ++asked;
    const status = await loadPlayer(timeoutMs).catch((/** @type {Error} */ error) => error);
    if (mine !== asked) return;
    const me = status instanceof Error ? null : status?.me;
    if (status instanceof Error || me?.stale) retry.later();
    else retry.cancel();
    nextBoardAt = me?.next_day_at ?? Infinity;
    if (me) hearReceipts(me);
    listener(status);
  }

  /** @param {Me} me */
  function hearReceipts(me) {
    receiptsOf(me.player.id).listener = (_receipt, save, result) => {
      if (save === 'saved' || save === 'duplicate') keepWin(result);
      if (save !== 'saving' && save !== 'sign_in_needed') refresh();
    };
  }

  function tick() {
    if (Date.now() < nextBoardAt) return;
    nextBoardAt = Infinity;
    refresh();
  }

  const news = () => void refresh();
  const nothing = () => {};
  watchBrowserEvents({ shown: news, news, claimed: news, tick, hidden: nothing, leaving: nothing });
  addEventListener('pageshow', (event) => event.persisted && refresh());
  refresh();
  return () => refresh();
}
