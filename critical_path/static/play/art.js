/** The picture that stands in for the board when there is none to show. It is no puzzle of any day. */

import { Board, looseBoard } from './board.js';

const NETWORK = [...'9481cb5696b5cb43cbe816236'].map((digit) => parseInt(digit, 16));

/** @param {boolean} lit Whether light flows through it. */
export function artwork(lit) {
  const network = looseBoard(NETWORK);
  const dark = { ...network, solved: false, lit: NETWORK.map(() => false) };
  const board = new Board(network);
  board.element.classList.add('art');
  board.draw(dark);
  // The light flows only from a state that has been painted.
  if (lit) requestAnimationFrame(() => setTimeout(() => board.draw(network)));
  return board.element;
}
