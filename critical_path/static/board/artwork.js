/** The picture that stands in for the board when there is none to show: a small tree of lamps, which is no real puzzle. */

import { afterPaint, el } from '../ui/dom.js';
import { Board, looseBoard } from './board.js';

/** A mask a tile, row by row. Each day's character has an emblem; the sprig is for all else. */
const SPRIG = '08940 03e08 80bd6 35e20 00200';
/** @type {Record<string, string | undefined>} */
const EMBLEMS = {
  avenues: '01d40 15f54 15f54 15f54 01740',
  lanterns: '08880 9fffc 22a22 1dfd4 02220',
  river: '015c0 95560 3555c 09556 03540',
  courtyard: '09dc0 96a3c b4a1e 34a16 00200',
  lace: '08080 03d60 89fc8 3e2b6 02020',
  harbour: '08880 17f74 15f54 1dfd4 02220',
  islands: '08000 1fc00 02a80 003f4 00020',
};
const SPRIG_STEPS = '05450 04305 40234 32140 00000';
const SPRIG_ROOT = 22;

/** @param {string} digits */
const perTile = (digits) => [...digits.replaceAll(' ', '')].map((digit) => parseInt(digit, 16));

/** @param {boolean} lit Whether light flows through it. @param {string | null} [character] */
export function artwork(lit, character) {
  const emblem = EMBLEMS[character ?? ''];
  const tiles = perTile(emblem ?? SPRIG);
  const none = tiles.map(() => false);
  const rooted = emblem ? {} : { source: SPRIG_ROOT, depth: perTile(SPRIG_STEPS) };
  const dark = { ...looseBoard(tiles), ...rooted, lit: none, islands: none };
  const board = new Board(dark);
  board.draw(dark);
  // The light flows only from a state that has been painted.
  if (lit) afterPaint(() => board.draw({ ...dark, solved: true, lit: tiles.map(Boolean) }));
  return el('div', { class: 'art' }, board.element);
}
