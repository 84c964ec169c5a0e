/** The picture that stands in for the board when there is none to show. It is no puzzle of any day. */

import { el } from '../ui/dom.js';
import { Board, looseBoard } from './board.js';

/** Its corners are empty, so that it fits in a circle. */
const NETWORK = [...'081c017cbc897e23e97402340'].map((digit) => parseInt(digit, 16));

/** @param {boolean} lit Whether light flows through it. */
export function artwork(lit) {
  const none = NETWORK.map(() => false);
  const network = { ...looseBoard(NETWORK), solved: true, islands: none };
  const dark = { ...network, solved: false, lit: none };
  const board = new Board(network);
  board.draw(dark);
  // The light flows only from a state that has been painted.
  if (lit) requestAnimationFrame(() => setTimeout(() => board.draw(network)));
  return el('div', { class: 'art' }, board.element);
}
