/** The game in play: the board, with its status, tools and notes around it. */

import { Board } from '../board/board.js';
import { listenTo } from '../board/input.js';
import { describePin, describeTurn } from '../board/labels.js';
import { announce } from '../ui/announce.js';
import { confirmDialog } from '../ui/dialog.js';
import { afterPaint, el, fill, focusOn } from '../ui/dom.js';
import { t } from '../wording/words.js';
import { feelJoin, hearLamps } from './feedback.js';
import { Notes } from './notes.js';
import { listenForShortcuts } from './shortcuts.js';
import { statusBar } from './status.js';
import { toolbar } from './toolbar.js';

/** @import { BoardView, Change, GameControls, Refusal, View } from '../device/types.js' */

/** A reset that would discard more tiles' work than this asks first. */
const RESET_WITHOUT_ASKING = 3;
const SLOW_FRAME_MS = 60;
const SLOW_FRAMES_ALLOWED = 3;

/** @param {BoardView} board @param {Change} change */
function describeChange(board, change) {
  if (change.kind === 'reset') return t('play-was-reset');
  if (change.kind === 'pin') return describePin(board, change.tile, change.on);
  return describeTurn(board, change.tile);
}

export class PlayArea {
  /** @type {Board | undefined} */
  #board;
  #boardKey = '';
  #lastTile = 0;
  #slowFrames = 0;
  #isWinPainted = false;
  /** @type {{why: Refusal, tile: number} | undefined} */
  #refused;
  /** @type {AbortController | undefined} */
  #question;
  #game;
  #status;
  #tools;
  #notes = new Notes(() => this.#drawNotes());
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
    this.#tools = toolbar(commands, () => this.#drawNotes());
    const parts = [this.#status.element, this.#frame, this.#tools.element, this.#notes.element];
    this.element = el('div', { class: 'play-area', tabindex: -1 }, ...parts);
    listenForShortcuts(this.element, commands);
  }

  /** Focuses the tile that had focus last, or else the first. */
  focus() {
    focusOn(this.#board?.tiles[this.#lastTile]);
  }

  /** @param {View} view @param {Change} [change] */
  update(view, change) {
    const { phase, board } = view;
    if (phase !== 'playing') this.#question?.abort();
    if (phase !== 'won') this.#isWinPainted = false;
    if (!board || (phase !== 'playing' && phase !== 'won')) return;
    const drawn = this.#boardFor(view, board);
    if (change?.kind === 'turn') feelJoin(drawn.view, board, change.tile);
    if (phase === 'playing') this.#draw(view, board, drawn, change);
    else if (!this.#isWinPainted) this.#drawWin(view, board, drawn, change);
  }

  /** @param {View} view @param {BoardView} marked @param {Board} drawn @param {Change} [change] */
  #draw(view, marked, drawn, change) {
    // A hint draws a loop or an island of its own, so others wait until it has been followed.
    const board = view.hint && marked.openEnds ? { ...marked, loops: [], islands: [] } : marked;
    const arrivals = drawn.draw(board, view.hint);
    if (change) hearLamps(board, arrivals);
    if (change) this.#refused = undefined;
    this.#status.update(view, board);
    this.#tools.update(view);
    this.#drawNotes();
    if (change) announce(describeChange(board, change));
    if (change?.kind !== 'turn') return;
    drawn.spin(change.tile, change.quarters);
    this.#timeNextFrame();
  }

  /**
   * The verdict's frame gets only what it shows, and the rest waits until it has been painted.
   * @param {View} view @param {BoardView} board @param {Board} drawn @param {Change} [change]
   */
  #drawWin(view, board, drawn, change) {
    this.#isWinPainted = true;
    this.#lastTile = 0;
    const turn = change?.kind === 'turn' && change;
    if (turn) {
      drawn.beginWin(board, turn.tile);
      drawn.spin(turn.tile, turn.quarters);
    }
    afterPaint(() => {
      if (!this.#isWinPainted) return;
      this.#notes.clearMarks();
      this.#status.update(view, board);
      hearLamps(board, turn ? drawn.spreadWin() : drawn.draw(board));
      if (turn) announce(describeChange(board, turn));
    });
  }

  #drawNotes() {
    const { view } = this.#game;
    if (view.phase !== 'playing' || !this.#board) return;
    const { why, tile = -1 } = this.#refused ?? {};
    const stands = why === 'pinned' ? view.board?.pins[tile] : why === 'needs_network' && view.link !== 'online';
    if (!stands) this.#refused = undefined;
    const { pin } = this.#tools.modes;
    this.#frame.classList.toggle('pinning', pin);
    this.#notes.update(view, this.#board, pin ? t('play-pinning') : stands && why ? t(`play-refused-${why}`) : '');
  }

  /** @param {View} view @param {BoardView} tiles */
  #boardFor(view, tiles) {
    const key = `${view.me?.player.id} ${view.day} ${tiles.size}`;
    if (this.#board && key === this.#boardKey) return this.#board;
    const board = new Board(tiles, t('play-board'));
    // Focus lands inside the board, so that is where a screen reader meets a practice puzzle's lesson.
    board.element.setAttribute('aria-describedby', 'lesson');
    for (const [tile, element] of board.tiles.entries()) {
      element.dataset.tile = String(tile);
      element.addEventListener('focus', () => (this.#lastTile = tile));
    }
    listenTo(board, { turn: (tile, otherWay) => this.#tap(tile, otherWay), pin: (tile) => this.#pin(tile) });
    this.#lastTile = 0;
    this.#boardKey = key;
    this.#board = board;
    fill(this.#frame, board.element);
    return board;
  }

  /** @param {number} tile @param {boolean} otherWay */
  #tap(tile, otherWay) {
    const { pin, reverse } = this.#tools.modes;
    if (pin) this.#pin(tile);
    else this.#report(this.#game.turn(tile, otherWay === reverse ? 1 : 3), tile);
  }

  /** @param {number} tile */
  #pin(tile) {
    this.#report(this.#game.pin(tile));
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

  /** @param {Refusal | null} why @param {number} [tile] */
  #report(why, tile = -1) {
    // A tap just after the win asks for the result, and is no mistake.
    if (!why || this.#isWinPainted) return;
    announce(t(`play-refused-${why}`), 'assertive');
    this.#refused = { why, tile };
    this.#drawNotes();
  }

  #hint() {
    const { hint, hintIsFree } = this.#game.view;
    if (hint && hintIsFree) this.#notes.repeatHint();
    else this.#report(this.#game.hint());
  }

  async #reset() {
    this.#question = new AbortController();
    const mustAsk = this.#game.view.turned > RESET_WITHOUT_ASKING;
    const question = { title: t('play-ask-reset'), text: t('play-ask-reset-why'), action: t('play-ask-reset-yes') };
    if (mustAsk && !(await confirmDialog(question, this.#question.signal))) return;
    this.#report(this.#game.reset());
  }
}
