/** The rows of tiles inside `Board.jsx`, drawn by hand so that a tap touches only what it changes. */

import { reducedMotion } from '../ui/dom.js';
import { el, setAttribute } from './elements.js';
import { isCutOff, tileLabel } from './labels.js';
import { SIDES, beside, endsOf, isLamp, offeredTo } from './pipes.js';
import { TilePicture, targetMarks } from './tile.js';

/** @import { BoardView, Hint } from '../device/types.js' */

/** @typedef {{tile: number, afterMs: number}} Arrival When the light reaches a tile. */
/** @typedef {{lit: boolean, won: boolean}} Light Whether the light has come to a tile, and the wave of a win. */

const TINTS = 5;
/** How long the light takes over one tile, in play and in the wave of a win. A long way makes it hurry. */
const STEP_MS = { flow: 34, wave: 80 };
const LONGEST_WAY_MS = 750;

export class Tiles {
  /** @type {boolean[]} */
  #wasLit = [];
  /** @type {boolean[]} */
  #wasPinned = [];
  /** @type {number[]} */
  #steps = [];
  #pictures;
  #isInteractive;
  /** @type {Element | undefined} */
  #target;

  /** @param {BoardView} board @param {boolean} isInteractive Whether the tiles are buttons in a grid, or a picture. */
  constructor(board, isInteractive) {
    const { size } = board;
    const role = (/** @type {string} */ name) => (isInteractive ? { role: name } : {});
    this.view = board;
    this.#isInteractive = isInteractive;
    this.#pictures = board.tiles.map((mask, tile) => new TilePicture(mask, tile === board.source));
    /** @type {HTMLElement[]} */
    this.elements = this.#pictures.map((picture) => el(isInteractive ? 'button' : 'div', {}, picture.element));
    const cells = this.elements.map((tile) => el('div', role('gridcell'), tile));
    this.rows = Array.from({ length: size }, (_, row) =>
      el('div', role('row'), ...cells.slice(row * size, (row + 1) * size)),
    );
  }

  /**
   * @param {BoardView} board @param {Hint | null} [hint]
   * @returns {Arrival[]} The tiles that have just been lit. A win sends its wave over all of them.
   */
  draw(board, hint) {
    const { flow, wave } = this.#arrivals(board);
    for (const { tile, afterMs } of flow) this.elements[tile].style.setProperty('--cp-flow', `${afterMs}ms`);
    for (const { tile, afterMs } of wave) this.elements[tile].style.setProperty('--cp-wave', `${afterMs}ms`);
    this.#drawTiles(board, hint, (tile) => ({ lit: board.lit[tile], won: board.solved }));
    return board.solved ? wave : flow;
  }

  /**
   * The first frame of a win, which must be quick: the last turn joins up, and the wave leaves the source.
   * @param {BoardView} board @param {number} turned
   */
  beginWin(board, turned) {
    this.view = board;
    const around = SIDES.map((side) => beside(board.size, turned, side)).filter((tile) => tile >= 0);
    for (const tile of [turned, ...around]) this.#drawPipes(tile);
    this.elements[board.source].classList.add('won');
  }

  /**
   * The rest of that win. It looks as `draw` would make it, but each tile changes only when the light comes to it:
   * to restyle them all at once would stall a slow phone.
   * @returns {Arrival[]}
   */
  spreadWin() {
    const [board, wasLit] = [this.view, this.#wasLit];
    if (reducedMotion.matches) return this.draw(board);
    const { flow, wave } = this.#arrivals(board);
    this.#drawTiles(board, null, (tile) => ({ lit: wasLit[tile], won: tile === board.source }));
    /** @param {Arrival} arrival @param {string} state */
    const step = ({ tile, afterMs }, state) =>
      window.setTimeout(() => this.elements[tile].classList.add(state), afterMs);
    for (const { tile } of flow) this.elements[tile].style.removeProperty('--cp-flow');
    this.#steps = [...flow.map((each) => step(each, 'lit')), ...wave.map((each) => step(each, 'won'))];
    return wave;
  }

  /** @param {BoardView} board */
  #arrivals(board) {
    const all = [...board.tiles.keys()];
    const reached = all.filter((tile) => board.lit[tile] && !this.#wasLit[tile]);
    return { flow: travel(board, reached, STEP_MS.flow), wave: travel(board, board.solved ? all : [], STEP_MS.wave) };
  }

  /** @param {BoardView} board @param {Hint | null | undefined} hint @param {(tile: number) => Light} lightOn */
  #drawTiles(board, hint, lightOn) {
    this.view = board;
    this.#steps.splice(0).forEach(clearTimeout);
    for (const [tile, element] of this.elements.entries()) {
      this.#drawPipes(tile);
      if (board.pins[tile] !== this.#wasPinned[tile]) drawPin(element, board.pins[tile]);
      setAttribute(element, 'class', classesOf(board, tile, lightOn(tile), hint));
      if (this.#isInteractive) setAttribute(element, 'aria-label', tileLabel(board, tile, hint));
    }
    this.#target?.remove();
    if (hint) this.#target = this.elements[hint.tile]?.appendChild(targetMarks(hint.mask));
    this.#wasLit = [...board.lit];
    this.#wasPinned = [...board.pins];
  }

  /** @param {number} tile @param {number} quarters 1, 2 or 3 clockwise. */
  spin(tile, quarters) {
    this.#pictures[tile].spin(quarters === 3 ? -1 : quarters);
  }

  /** @param {number} tile */
  #drawPipes(tile) {
    const { size, tiles, depth } = this.view;
    const offered = offeredTo(this.view, tile);
    const inlet = endsOf(tiles[tile] & offered).find((side) => depth[beside(size, tile, side)] < depth[tile]);
    this.#pictures[tile].draw(tiles[tile], offered, inlet);
  }
}

/**
 * The light sets out from the nearest of the tiles, not always from the source.
 * @param {BoardView} board @param {number[]} tiles @param {number} stepMs @returns {Arrival[]}
 */
function travel({ depth }, tiles, stepMs) {
  const depths = tiles.map((tile) => depth[tile]);
  const nearest = Math.min(...depths);
  const step = Math.min(stepMs, LONGEST_WAY_MS / (Math.max(...depths) - nearest));
  return tiles.map((tile) => ({ tile, afterMs: Math.round((depth[tile] - nearest) * step) }));
}

/** @param {HTMLElement} tile @param {boolean} pinned */
function drawPin(tile, pinned) {
  if (pinned) tile.append(el('span', { class: 'pin-mark' }));
  else tile.querySelector('.pin-mark')?.remove();
}

/** @param {BoardView} board @param {number} tile @param {Light} light @param {Hint | null} [hint] */
function classesOf(board, tile, light, hint) {
  const states = {
    tile: true,
    hub: tile === board.source,
    bulb: isLamp(board, tile),
    [`run run-${board.groups[tile] % TINTS}`]: board.groups[tile] >= 0,
    ...light,
    pinned: board.pins[tile],
    loop: board.loops[tile],
    island: isCutOff(board, tile),
    hinted: hint?.tile === tile,
    reason: hint?.because.includes(tile),
  };
  return Object.entries(states)
    .flatMap(([name, on]) => (on ? [name] : []))
    .join(' ');
}
