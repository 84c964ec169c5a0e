/** The board as a grid of buttons. The game, the tutorial and the artwork all draw with it. */

import { survey } from '../engine/network.js';
import { afterPaint, el, setAttribute } from '../ui/dom.js';
import { isCutOff, tileLabel } from './labels.js';
import { beside, endsOf, offeredTo } from './pipes.js';
import { TilePicture, targetMarks } from './tile.js';

/** @import { BoardView, Hint } from '../device/types.js' */

/**
 * The view of a board that belongs to no attempt.
 * @param {number[]} tiles @returns {BoardView}
 */
export function looseBoard(tiles) {
  return { ...survey(Math.sqrt(tiles.length), tiles), tiles, pins: tiles.map(() => false) };
}

export class Board {
  /** @type {boolean[]} */
  #wasLit = [];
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

  /** @param {BoardView} board @param {Hint | null} [hint] */
  draw(board, hint) {
    this.view = board;
    // The light sets out from the nearest tile that it has just reached, not from the source every time.
    const front = Math.min(...board.depth.filter((steps, tile) => steps >= 0 && !this.#wasLit[tile]));
    for (const [tile, element] of this.tiles.entries()) {
      if (board.lit[tile] && !this.#wasLit[tile])
        element.style.setProperty('--wait', String(board.depth[tile] - front));
      this.#drawPipes(tile);
      setAttribute(element, 'class', classesOf(board, tile, hint));
      if (this.label) setAttribute(element, 'aria-label', tileLabel(board, tile, hint));
    }
    this.element.querySelector('.target')?.remove();
    if (hint) this.tiles[hint.tile]?.append(targetMarks(hint.mask));
    this.#wasLit = [...board.lit];
    // The wave restyles every tile, so it waits until the verdict has been painted.
    if (this.label && board.solved) afterPaint(() => this.#drawWave());
    else this.#drawWave();
  }

  #drawWave() {
    const { solved, depth } = this.view;
    if (solved) for (const [tile, { style }] of this.tiles.entries()) style.setProperty('--depth', String(depth[tile]));
    this.element.classList.toggle('solved', solved);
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

/** @param {BoardView} board @param {number} tile @param {Hint | null} [hint] */
function classesOf(board, tile, hint) {
  const states = {
    tile: true,
    bulb: tile !== board.source && endsOf(board.tiles[tile]).length === 1,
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
