/** The game in play: the board, with its status, tools and notes around it. */

import { Board } from '../board/board.js';
import { listenTo } from '../board/input.js';
import { describeHint, placeOf, tileLabel } from '../board/labels.js';
import { announce } from '../ui/announce.js';
import { confirmDialog } from '../ui/dialog.js';
import { afterPaint, el, fill, focusOn } from '../ui/dom.js';
import { PLAY, TILE } from '../wording/play.js';
import { notes, statusBar } from './status.js';
import { listenForShortcuts, toolbar } from './toolbar.js';

/** @import { BoardView, Change, GameControls, Refusal, View } from '../device/types.js' */

/** A reset that would discard more tiles' work than this asks first. */
const RESET_WITHOUT_ASKING = 3;
const SLOW_FRAME_MS = 60;
const SLOW_FRAMES_ALLOWED = 3;

export class PlayArea {
  /** @type {Board | undefined} */
  #board;
  #boardKey = '';
  #lastTile = 0;
  #slowFrames = 0;
  #game;
  #status;
  #tools;
  #notes = notes();
  #frame = el('div', { class: 'frame' });

  /** @param {GameControls} game @param {() => void} help */
  constructor(game, help) {
    const commands = {
      undo: () => this.#report(game.undo()),
      redo: () => this.#report(game.redo()),
      hint: () => this.#hint(),
      reset: () => this.#reset(),
      pause: () => game.pause(),
      help,
    };
    this.#game = game;
    this.#status = statusBar(game);
    this.#tools = toolbar(commands);
    const parts = [this.#status.element, this.#frame, this.#tools.element, this.#notes.element];
    this.element = el('div', { class: 'play-area', tabindex: -1 }, ...parts);
    listenForShortcuts(this.element, commands);
  }

  /** Focuses the tile that had focus last, or else the first. */
  focus() {
    focusOn(this.#board?.tiles[this.#lastTile]);
  }

  /** @param {View} view @param {BoardView} marked @param {Change} [change] */
  update(view, marked, change) {
    const draw = () => this.#draw(view, marked, change);
    // On a slow device the verdict is painted first, and the last turn a frame later.
    if (marked.solved && this.element.classList.contains('light-effects')) afterPaint(draw);
    else draw();
  }

  /** @param {View} view @param {BoardView} marked @param {Change} [change] */
  #draw(view, marked, change) {
    // A loop or an island in the deal is not the player's doing, so it is not marked before their first turn.
    const board = view.turned ? marked : { ...marked, loops: [], islands: [] };
    const key = `${view.me?.player.id} ${view.day} ${board.size}`;
    if (!this.#board || key !== this.#boardKey) this.#board = this.#deal(board);
    this.#boardKey = key;
    this.#board.draw(board, view.hint);
    const { element } = this.#board;
    if (board.solved) afterPaint(() => (element.inert = !!this.#game.view.board?.solved));
    else element.inert = false;
    if (board.solved) this.#lastTile = 0;
    this.#status.update(view, board);
    this.#tools.update(view);
    this.#notes.update(view, board);
    if (change) this.#show(change, this.#board);
  }

  /** @param {BoardView} view */
  #deal(view) {
    const board = new Board(view, PLAY.board);
    // Focus lands inside the board, so that is where a screen reader meets a practice puzzle's lesson.
    board.element.setAttribute('aria-describedby', 'lesson');
    for (const [tile, element] of board.tiles.entries()) {
      element.dataset.tile = String(tile);
      element.addEventListener('focus', () => (this.#lastTile = tile));
    }
    listenTo(board, {
      turn: (tile, otherWay) => this.#report(this.#game.turn(tile, otherWay === this.#tools.isReversed() ? 1 : 3)),
      pin: (tile) => this.#report(this.#game.pin(tile)),
    });
    this.#lastTile = 0;
    fill(this.#frame, board.element);
    return board;
  }

  /** @param {Change} change @param {Board} board */
  #show(change, board) {
    const { view } = board;
    this.#notes.refuse('');
    if (change.kind === 'reset') announce(PLAY.wasReset);
    else if (change.kind === 'pin') announce(TILE.pinned(placeOf(view, change.tile), change.on));
    else {
      board.spin(change.tile, change.quarters);
      announce(TILE.turned(tileLabel(view, change.tile), view.litCount, view.tiles.length));
      this.#timeNextFrame();
    }
  }

  /** A device that is slow to paint its turns gets lighter effects from then on, the celebration included. */
  #timeNextFrame() {
    const began = performance.now();
    const judge = () => {
      this.#slowFrames = Math.max(0, this.#slowFrames + (performance.now() - began > SLOW_FRAME_MS ? 1 : -0.25));
      if (this.#slowFrames >= SLOW_FRAMES_ALLOWED) this.element.classList.add('light-effects');
    };
    afterPaint(judge);
  }

  /** @param {Refusal | null} refusal */
  #report(refusal) {
    if (!refusal) return;
    announce(PLAY.refusals[refusal], 'assertive');
    if (refusal === 'pinned' || refusal === 'needs_network') this.#notes.refuse(PLAY.refusals[refusal]);
  }

  #hint() {
    const { hint, hintIsFree, board } = this.#game.view;
    if (hint && hintIsFree && board) announce(describeHint(board, hint));
    else this.#report(this.#game.hint());
  }

  async #reset() {
    if (this.#game.view.turned > RESET_WITHOUT_ASKING && !(await confirmDialog(PLAY.confirmReset))) return;
    this.#report(this.#game.reset());
  }
}
