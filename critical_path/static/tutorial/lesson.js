/** The lesson of how-to-play: a tiny board, solved from the walls inward in four steps. */

import { Board, looseBoard } from '../board/board.js';
import { listenTo } from '../board/input.js';
import { describePin, describeTurn, placeOf } from '../board/labels.js';
import { turned } from '../engine/network.js';
import { announce } from '../ui/announce.js';
import { focusOn } from '../ui/dom.js';
import { t } from '../wording/words.js';

export const STEPS = /** @type {const} */ (['wall', 'neighbour', 'pin', 'finish']);
/** @typedef {(typeof STEPS)[number]} Step */

const DEALT = [3, 1, 8, 6, 13, 13, 1, 6, 2];
const ANSWER = [9, 4, 8, 3, 13, 14, 1, 6, 2];
const CORNER = 0;
const LAMP = 1;
/** What the first two steps join up. */
const RUN = [CORNER, LAMP, 3];

export class Lesson {
  #tiles = [...DEALT];
  #pins = DEALT.map(() => false);
  /** @type {Step | null} Null once the board is solved. */
  step = 'wall';
  /** The Pin button is down. */
  pinning = false;
  board = new Board(looseBoard(this.#tiles), t('tutorial-board'));
  #show;

  /** @param {(nudge: string) => void} show Called after each try, with what to say if it missed. */
  constructor(show) {
    this.#show = show;
    listenTo(this.board, {
      turn: (tile, otherWay) => (this.pinning ? this.#pin(tile) : this.#turn(tile, otherWay ? 3 : 1)),
      pin: (tile) => this.#pin(tile),
    });
    this.#draw();
  }

  /** The tile that the step is about, or -1 at the end. */
  get tile() {
    return this.step === 'pin' ? LAMP : this.#tiles.findIndex((mask, tile) => mask !== ANSWER[tile]);
  }

  /** @param {number} tile @param {number} quarters */
  #turn(tile, quarters) {
    if (!this.step) return;
    if (this.#pins[tile]) return this.#nudge(t('play-refused-pinned'));
    if (this.step !== 'finish' && tile !== this.tile) return this.#nudge(t('tutorial-elsewhere'));
    if (this.step === 'pin') return this.#nudge(t('tutorial-hold-longer'));
    this.#tiles[tile] = turned(this.#tiles[tile], quarters);
    this.board.spin(tile, quarters);
    this.#advance(tile, (view) => describeTurn(view, tile));
  }

  /** @param {number} tile */
  #pin(tile) {
    if (!this.step) return;
    if (this.step !== 'finish' && (this.step !== 'pin' || tile !== LAMP)) return this.#nudge(t('tutorial-elsewhere'));
    this.#pins[tile] = !this.#pins[tile];
    this.pinning = false;
    this.#advance(tile, (view) => describePin(view, tile, view.pins[tile]));
  }

  /** @param {string} words */
  #nudge(words) {
    announce(words, 'assertive');
    this.#show(words);
  }

  /** @returns {Step | null} */
  #nextStep() {
    const isRight = (/** @type {number} */ tile) => this.#tiles[tile] === ANSWER[tile];
    if (this.step === 'wall') return isRight(CORNER) ? 'neighbour' : 'wall';
    if (this.step === 'neighbour') return isRight(LAMP) ? 'pin' : 'neighbour';
    return this.#tiles.every((_, tile) => isRight(tile)) ? null : 'finish';
  }

  /** @param {number} moved @param {(view: Board['view']) => string} describe */
  #advance(moved, describe) {
    const before = this.step;
    this.step = this.#nextStep();
    this.#draw();
    this.#show('');
    if (!this.step) return;
    const { view, tiles } = this.board;
    const next = { title: t(`tutorial-${this.step}`), how: t(`tutorial-${this.step}-how`) };
    const news = this.step === before ? [] : [t('tutorial-next', next)];
    const goesOn = this.tile !== moved && this.#tiles[moved] === ANSWER[moved];
    if (goesOn) focusOn(tiles[this.tile]);
    announce(
      [describe(view), ...news, goesOn ? t('tutorial-where', { place: placeOf(view, this.tile) }) : '']
        .join(' ')
        .trim(),
    );
  }

  #draw() {
    const view = { ...looseBoard([...this.#tiles]), pins: [...this.#pins] };
    const joined = this.step === 'pin' || this.step === 'finish';
    view.groups = view.lit.map((lit, tile) => (joined && !lit && RUN.includes(tile) ? 0 : -1));
    this.board.draw(view, this.step && { tile: this.tile, mask: 0, technique: 'edges', because: [] });
  }
}
