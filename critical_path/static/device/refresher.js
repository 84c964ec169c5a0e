/** Refreshes the game's state when the player, the date, or the server's answer to a win changes. */

import { addDays, runOf } from '../engine/score.js';
import { keepWin, loadMe } from './account.js';
import { ApiError, Retry, session } from './api.js';
import { keyOf } from './play.js';
import { receiptsOf } from './receipts.js';
import { startOffer, playable } from './start-offer.js';

/** @import { Me, Result, Save, View } from './types.js' */

const POLL_MS = 5000;
const FULL_TIMEOUT_MS = 15000;

export class Refresher {
  #refreshes = 0;
  #retry = new Retry(() => this.refresh(FULL_TIMEOUT_MS));
  #state;

  /** @param {import('./state.js').GameState} state */
  constructor(state) {
    this.#state = state;
  }

  load() {
    this.#state.leave({ phase: 'loading' });
    return this.refresh();
  }

  /** @param {number} [timeoutMs] How long to wait for the server before using the device's copy. */
  async refresh(timeoutMs) {
    const state = this.#state;
    // The sign-in form may still be showing a recovery code. It calls `load` when it is done.
    if (state.is('signed_out') && session.token) return;
    const mine = ++this.#refreshes;
    const me = await loadMe(timeoutMs).catch((error) => (error instanceof ApiError ? error : Promise.reject(error)));
    const receipts = me && !(me instanceof ApiError) ? receiptsOf(me.player.id) : null;
    const [games = [], waiting = []] = await Promise.all([receipts?.store.all('games'), receipts?.waiting()]);
    if (mine !== this.#refreshes) return;
    if (me instanceof ApiError) this.end(me.code);
    else if (me) this.#settle(me, games, waiting);
    // A win that is not saved yet stays on show, with a request to sign in.
    else if (state.is('won') && state.view.save !== 'saved') state.finishByReceipt();
    else state.leave({ phase: 'signed_out' });
  }

  /** The game cannot go on here. @param {string} reason `taken_over`, `other_player`, or a refusal's code. */
  end(reason) {
    const state = this.#state;
    if (state.is('won')) return state.finishByReceipt();
    const over = ['already_played', 'day_over', 'no_such_puzzle'].includes(reason);
    const passing = ['taken_over', 'offline', 'store_down'].includes(reason);
    const pageIsBehind = ['already_played', 'other_player'].includes(reason) || (reason === 'day_over' && !state.play);
    if (over) state.receipts.store.remove('games', keyOf(state.view));
    if (passing) this.#retry.later(POLL_MS);
    if (pageIsBehind) this.load();
    else if (reason === 'taken_over') state.leave({ phase: reason });
    else if (reason === 'sign_in_needed') state.leave({ phase: 'signed_out' });
    else state.leave({ phase: 'error', error: /** @type {View['error']} */ (over || passing ? reason : 'unexpected') });
  }

  /** The wall clock is read, because timers stand still while a device sleeps. */
  checkForMidnight() {
    const { view } = this.#state;
    if (Date.now() < (view.nextBoardAt ?? Infinity)) return;
    view.nextBoardAt = null;
    this.refresh();
  }

  /** @param {Me} me @param {import('./play.js').SavedGame[]} games @param {{key: string}[]} waiting */
  #settle(me, games, waiting) {
    const state = this.#state;
    const { view } = state;
    const receipts = receiptsOf(me.player.id);
    receipts.listener = (...outcome) => me.player.id === state.player && this.#hear(...outcome);
    if (me.stale) this.#retry.later();
    else if (state.is('taken_over') && !document.hidden) this.#retry.later(POLL_MS);
    else this.#retry.cancel();
    // A game that can no longer be played is let go. A win is not kept here, but as a receipt.
    const over = me.stale ? [] : games.filter(({ day }) => day && day < addDays(me.day, -1));
    for (const { key } of over) receipts.store.remove('games', key);
    const samePlayer = me.player.id === state.player;
    const news = { me, nextBoardAt: me.next_day_at };
    if (samePlayer && this.#stillHolds(me)) return state.show(news);
    const offer = startOffer(me, view.puzzle, games, waiting);
    // Beside today's result, word that some earlier win did not count would be read as being about this one.
    const correction = receipts.takeCorrection((save) => offer.phase === 'ready' || save === 'duplicate');
    const sameScreen = samePlayer && offer.phase === view.phase && me.day === view.me?.day;
    const told = sameScreen && (view.phase === 'ready' || view.save === 'duplicate') ? view.save : null;
    state.leave({
      ...offer,
      ...news,
      save: correction ?? told ?? offer.save ?? null,
      link: me.stale ? 'offline' : 'online',
    });
  }

  /** Whether what is on show outlasts this news of the player's day. @param {Me} me */
  #stillHolds(me) {
    const state = this.#state;
    const { day, error } = state.view;
    if (state.is('won')) return !day || day === me.day || Date.now() < state.lingerUntil;
    if (state.is('playing')) return !day || !runOf(me.runs, day);
    if (state.is('paused', 'taken_over')) return !day || playable(me, day);
    return state.is('starting') || (error === 'offline' && !!me.stale);
  }

  /** @param {{key: string}} receipt @param {Save} save @param {Result} result */
  #hear({ key }, save, result) {
    const state = this.#state;
    if (state.view.result && key === keyOf(state.view.result)) {
      state.link?.stop();
      if (state.is('won')) state.receipts.takeCorrection((correction) => correction === save);
      state.show({ save, result, comparison: result.day ? (result.comparison ? 'ready' : 'failed') : null });
    }
    if (save === 'saved' || save === 'duplicate') keepWin(result);
    if (save !== 'saving' && save !== 'sign_in_needed') this.refresh();
  }
}
