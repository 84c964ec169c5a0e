/** The player's own solved board, for the locked screen. It loads on demand. */

import { Board, looseBoard } from '../board/board.js';
import { api } from '../device/api.js';
import { el } from '../ui/dom.js';
import { t } from '../wording/words.js';

/** @param {string | null} day */
async function fetchSolution(day) {
  /** @type {{solution: string}} */
  const { solution } = await api('GET', `/api/me/review?day=${day}`);
  return (solution.match(/../g) ?? []).map((hex) => parseInt(hex, 16));
}

/** @param {import('../device/types.js').View} view A board that was solved on another device comes from the server. */
export async function solvedBoard({ day, board }) {
  const view = looseBoard(board?.solved ? board.tiles : await fetchSolution(day));
  const picture = new Board(view);
  picture.draw(view);
  return el('div', { role: 'img', 'aria-label': t('screen-solved-board') }, picture.element);
}
