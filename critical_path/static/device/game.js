/** The game as the play page sees it: each control is one input to the machine. */

import { give, load, onView, startMachine } from './driver.js';
import { keepSpareSocket, loadMsgpack, SOCKET } from './socket.js';

/** @import { GameControls } from './types.js' */

/** @implements {GameControls} */
export class Game {
  #machine;

  /** @param {string | null} [puzzle] */
  constructor(puzzle = null) {
    this.#machine = startMachine(puzzle, SOCKET);
    // A returning player may press Resume after the network has gone, and will want the socket when it is back.
    onView(({ me }) => me && !me.newcomer && loadMsgpack());
    onView(keepSpareSocket);
  }

  get view() {
    return this.#machine.view;
  }

  /** @type {GameControls['subscribe']} */
  subscribe = (listener) => {
    onView(listener);
    listener(this.view);
  };

  load = load;
  start = (/** @type {string | undefined} */ day = undefined) => void give('start', day);
  playHere = () => this.start();
  pause = () => void give('pause');
  resume = () => void give('resume');
  turn = (/** @type {number} */ tile, quarters = 1) => give('move', ['turn', tile, quarters]);
  pin = (/** @type {number} */ tile) => give('move', ['pin', tile, !this.view.board?.pins[tile]]);
  reset = () => give('move', ['reset']);
  undo = () => give('move', ['undo']);
  redo = () => give('move', ['redo']);
  hint = () => give('move', ['hint']);
  elapsedMs = () => this.#machine.elapsedMs(performance.now());
}
