/** The board as a grid of buttons. The game, the tutorial and the artwork all draw with it. */

import { survey } from '../engine/network.js';
import { el, setAttribute } from '../ui/dom.js';
import { isCutOff, tileLabel } from './labels.js';
import { beside, endsOf, isLamp, offeredTo } from './pipes.js';
import { TilePicture, targetMarks } from './tile.js';

/** @import { BoardView, Hint } from '../device/types.js' */

/** @typedef {{tile: number, afterMs: number}} Arrival When the light reaches a tile. */

const TINTS = 5;
/** How long the light takes over one tile, in play and in the wave of a win. A long way makes it hurry. */
const STEP_MS = { flow: 34, wave: 80 };
const LONGEST_WAY_MS = 750;

/**
 * The view of a board that belongs to no attempt.
 * @param {number[]} tiles @returns {BoardView}
 */
export function looseBoard(tiles) {
  return {
    ...survey(Math.sqrt(tiles.length), tiles),
    tiles,
    pins: tiles.map(() => false),
    groups: tiles.map(() => -1),
  };
}

export class Board {
  /** @type {boolean[]} */
  #wasLit = [];
  /** @type {boolean[]} */
  #wasPinned = [];
  #pictures;

  /**
   * @param {BoardView} board
   * @param {string} [label] Without one the board is a picture: it takes no focus, and screen readers pass over it.
   */
  constructor(board, label) {
    const { size } = board;
    this.view = board;
    this.#pictures = board.tiles.map((mask, tile) => new TilePicture(mask, tile === board.source));
    /** @type {HTMLElement[]} */
    this.tiles = this.#pictures.map((picture) => el(label ? 'button' : 'div', {}, picture.element));
    const cells = this.tiles.map((tile) => el('div', { role: label && 'gridcell' }, tile));
    const rows = Array.from({ length: size }, (_, row) =>
      el('div', { role: label && 'row' }, ...cells.slice(row * size, (row + 1) * size)),
    );
    const naming = label ? { role: 'grid', 'aria-label': label } : { 'aria-hidden': true };
    this.element = el('div', { class: 'board', ...naming }, ...rows);
    this.element.style.setProperty('--size', String(size));
    this.label = label;
  }

  /**
   * @param {BoardView} board @param {Hint | null} [hint]
   * @returns {Arrival[]} The tiles that have just been lit. A win sends its wave over all of them.
   */
  draw(board, hint) {
    this.view = board;
    const reached = [...board.tiles.keys()].filter((tile) => board.lit[tile] && !this.#wasLit[tile]);
    const flow = this.#sendLight(reached, 'flow');
    const wave = board.solved && this.#sendLight([...board.tiles.keys()], 'wave');
    for (const [tile, element] of this.tiles.entries()) {
      this.#drawPipes(tile);
      if (board.pins[tile] !== this.#wasPinned[tile]) drawPin(element, board.pins[tile]);
      setAttribute(element, 'class', classesOf(board, tile, hint));
      if (this.label) setAttribute(element, 'aria-label', tileLabel(board, tile, hint));
    }
    this.element.querySelector('.target')?.remove();
    if (hint) this.tiles[hint.tile]?.append(targetMarks(hint.mask));
    this.element.classList.toggle('solved', board.solved);
    this.#wasLit = [...board.lit];
    this.#wasPinned = [...board.pins];
    return wave || flow;
  }

  /**
   * Draws one tile's new turn and nothing that follows from it, for a frame that must be quick.
   * @param {BoardView} board @param {number} tile
   */
  drawTurn(board, tile) {
    this.view = board;
    this.#drawPipes(tile);
  }

  /**
   * Tells each tile's styles when the light comes. It sets out from the nearest of them, not always from the source.
   * @param {number[]} tiles @param {keyof typeof STEP_MS} kind @returns {Arrival[]}
   */
  #sendLight(tiles, kind) {
    const depths = tiles.map((tile) => this.view.depth[tile]);
    const nearest = Math.min(...depths);
    const step = Math.min(STEP_MS[kind], LONGEST_WAY_MS / (Math.max(...depths) - nearest));
    const arrivals = tiles.map((tile, index) => ({ tile, afterMs: Math.round((depths[index] - nearest) * step) }));
    for (const { tile, afterMs } of arrivals) this.tiles[tile].style.setProperty(`--${kind}`, `${afterMs}ms`);
    return arrivals;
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

/** @param {HTMLElement} tile @param {boolean} pinned */
function drawPin(tile, pinned) {
  if (pinned) tile.append(el('span', { class: 'pin-mark' }));
  else tile.querySelector('.pin-mark')?.remove();
}

/** @param {BoardView} board @param {number} tile @param {Hint | null} [hint] */
function classesOf(board, tile, hint) {
  const states = {
    tile: true,
    bulb: isLamp(board, tile),
    [`run run-${board.groups[tile] % TINTS}`]: board.groups[tile] >= 0,
    lit: board.lit[tile],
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
