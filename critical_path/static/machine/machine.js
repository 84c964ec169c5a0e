/**
 * The game as a state machine, with no DOM, network or clock in it: an input and the time go in, and effects and a
 * view come out. `device/driver.js` runs it in a browser, and `tests/simulation/` in a made-up world.
 */

import { closed, fetchBoard, onBoardFetched, received } from './answers.js';
import { claimed, continuePlay, IDLE_MS, leaving, move, pause, resume, start, onStartGameRead } from './game.js';
import { onSyncBoard, onSyncGameRead, startSync } from './sync.js';
import { dial, opened, ping, onHealthChecked, showOffline } from './link.js';
import { accountChanged, onIdentity, load, onPlayerRead, useSavedMe } from './player.js';
import { nextChangeAt } from './progress.js';
import { deliver, onReceiptAnswered } from './receipts.js';
import { State } from './state.js';
import { viewOf } from './view.js';
import { onReceiptStored } from './win.js';

/** @import { Change, Refusal, View } from '../device/types.js' */
/** @import { Effect, Input, Moment, Setup } from './ports.js' */

const TICK_MS = 2000;

/** The player, or their progress, may have changed. @param {State} state */
function refresh(state) {
  state.refresh();
}

/** @param {State} state @param {boolean} hidden */
function visibility(state, hidden) {
  const { win } = state.scene;
  state.hidden = hidden;
  if (hidden) return pause(state);
  if (win) win.shownUntil = 0;
  state.refresh();
}

/** @param {State} state */
function online(state) {
  if (state.scene.link?.sent === -1) dial(state);
  deliver(state);
  state.refresh();
}

/** A board that is left on show may have been won on another device, of which its socket says nothing. @param {State} state */
function idle(state) {
  if (!state.is('playing', 'paused')) return;
  if (!state.hidden) state.refresh();
  state.emit('wake', 'idle', IDLE_MS);
}

/** @param {State} state @param {boolean} denied */
function storage(state, denied) {
  state.storageDenied = denied;
}

/** Midnight is read from the wall clock, because timers stand still while a device sleeps. @param {State} state */
function tick(state) {
  const { me, now } = state;
  if (state.is('playing')) state.saveGame();
  if (me && me !== state.expiredMe && now.wall >= nextChangeAt(me)) {
    state.expiredMe = me;
    state.refresh();
  }
  state.emit('wake', 'tick', TICK_MS);
}

/** Everything that can happen to a page. */
export const INPUTS = {
  // The player acts.
  ...{ load, start, pause, resume, move, accountChanged },
  // The browser has news.
  ...{ visibility, online, offline: closed, refresh, claimed, leaving, storage },
  // The socket speaks.
  ...{ opened, received, closed },
  // An effect has its outcome.
  ...{
    onIdentity,
    onPlayerRead,
    onStartGameRead,
    onBoardFetched,
    onHealthChecked,
    onReceiptStored,
    onReceiptAnswered,
    onSyncGameRead,
    onSyncBoard,
  },
  // A timer is due.
  ...{
    tick,
    idle,
    useSavedMe,
    fetchBoard,
    continuePlay,
    dial,
    ping,
    showOffline,
    linkTimedOut: closed,
    deliver,
    startSync,
  },
};

export class Machine {
  #state;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#state = new State(setup);
    /** A new object after each change, and the same one otherwise. */
    this.view = viewOf(this.#state);
  }

  /**
   * @param {Input} input @param {Moment} now
   * @returns {{effects: Effect[], change?: Change, refusal: Refusal | null}}
   */
  take([name, ...values], now) {
    const state = Object.assign(this.#state, { now, effects: [], change: undefined });
    const refusal = /** @type {(state: State, ...values: any[]) => any} */ (INPUTS[name])(state, ...values) ?? null;
    const view = viewOf(state);
    const fields = /** @type {(keyof View)[]} */ (Object.keys(view));
    if (fields.some((field) => view[field] !== this.view[field])) this.view = view;
    return { effects: state.effects, change: state.change, refusal };
  }

  /** The time so far. @param {number} steady Monotonic ms. */
  elapsedMs(steady) {
    return this.view.result?.elapsed_ms ?? this.#state.scene.play?.elapsedMs({ steady }) ?? 0;
  }
}
