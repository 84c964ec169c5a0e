/** What the game's page holds at this moment, and the view of it that the screens are given. */

import { session } from './api.js';
import { receiptsOf } from './receipts.js';

/** @import { Change, Phase, View } from './types.js' */

/** The view's fields that belong to one game. */
const NO_GAME = {
  error: null,
  board: null,
  signedOut: null,
  resuming: false,
  pickedUp: false,
  safeToClose: false,
  unlocked: null,
  canUndo: false,
  canRedo: false,
  turned: 0,
  hints: 0,
  hintIsFree: false,
  hint: null,
  hintPending: false,
  result: null,
  save: null,
  comparison: null,
};

export class GameState {
  /** @type {import('./play.js').Play | null} */
  play = null;
  /** @type {import('./link.js').Link | null} */
  link = null;
  /** @type {import('./receipts.js').Receipt | null} The win that was made on this page. */
  receipt = null;
  /** Until then, in epoch ms, a win stays on show even though its day is over. */
  lingerUntil = 0;
  /** @type {((view: View, change?: Change) => void)[]} */
  listeners = [];

  /** @param {string | null} puzzle */
  constructor(puzzle) {
    /** @type {View} */
    this.view = {
      ...NO_GAME,
      phase: 'loading',
      link: 'connecting',
      me: null,
      day: null,
      puzzle,
      title: null,
      lesson: null,
      resumable: false,
      unfinished: null,
      nextBoardAt: null,
      storageDenied: false,
    };
  }

  get player() {
    return this.view.me?.player.id ?? '';
  }

  get receipts() {
    return receiptsOf(this.player);
  }

  /** @param {Phase[]} phases */
  is(...phases) {
    return phases.includes(this.view.phase);
  }

  /** @param {Partial<View>} [changes] @param {Change} [change] */
  show(changes, change) {
    this.view = { ...this.view, ...this.play?.view(), ...changes };
    const { view } = this;
    // The theme is chosen outside the game.
    if (view.me && session.me?.player.id === this.player) view.me = { ...view.me, theme: session.me.theme };
    view.hintPending &&= view.link === 'online';
    view.storageDenied = !!view.me && this.receipts.store.denied;
    for (const listener of this.listeners) listener(this.view, change);
  }

  /** Put the board away. What is saved of it stays. @param {Partial<View>} changes */
  leave(changes) {
    this.link?.stop();
    this.link = this.play = this.receipt = null;
    this.show({ ...NO_GAME, ...changes });
  }

  async save() {
    if (!this.play) return;
    const { store } = this.receipts;
    await store.put('games', this.play.saved());
    if (store.denied !== this.view.storageDenied) this.show();
  }

  finishByReceipt() {
    this.link?.stop();
    this.receipts.deliver();
  }
}
