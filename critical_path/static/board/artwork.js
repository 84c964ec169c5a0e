/** The picture that stands in for the board when there is none to show: a small tree of lamps, which is no real puzzle. */

import { afterPaint, el } from '../ui/dom.js';
import { Board, looseBoard } from './board.js';

/** @param {string} digits */
const perTile = (digits) => [...digits.replaceAll(' ', '')].map((digit) => parseInt(digit, 16));

const SPRIG = perTile('08940 03e08 80bd6 35e20 00200');
const STEPS_FROM_ROOT = perTile('05450 04305 40234 32140 00000');
const ROOT = 22;

/** @param {boolean} lit Whether light flows through it. */
export function artwork(lit) {
  const none = SPRIG.map(() => false);
  const dark = { ...looseBoard(SPRIG), source: ROOT, depth: STEPS_FROM_ROOT, lit: none, islands: none };
  const board = new Board(dark);
  board.draw(dark);
  // The light flows only from a state that has been painted.
  if (lit) afterPaint(() => board.draw({ ...dark, solved: true, lit: SPRIG.map(Boolean) }));
  return el('div', { class: 'art' }, board.element);
}
