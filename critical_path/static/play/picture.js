/** What stands where the board would: the day's emblem, or once the day is done, the player's own solved board. */

import { artwork } from '../board/artwork.js';
import { Board, looseBoard } from '../board/board.js';
import { api } from '../device/api.js';
import { el, redrawer } from '../ui/dom.js';
import { SCREENS } from '../wording/play.js';
import { characterOf } from './screens.js';

/** @import { View } from '../device/types.js' */

const LIT_PHASES = ['signed_out', 'ready', 'locked'];

/** @param {number[]} tiles */
function solvedBoard(tiles) {
  const view = looseBoard(tiles);
  const board = new Board(view);
  board.draw(view);
  return el('div', { class: 'keepsake', role: 'img', 'aria-label': SCREENS.solvedBoard }, board.element);
}

/** @param {string} day @returns {Promise<number[]>} Empty if the server has none, as for a restored day. */
async function fetchSolution(day) {
  try {
    /** @type {{solution: string}} */
    const { solution } = await api('GET', `/api/me/review?day=${day}`);
    return (solution.match(/../g) ?? []).map((hex) => parseInt(hex, 16));
  } catch {
    return [];
  }
}

export function picture() {
  const element = el('div', { class: 'picture' });
  const draw = redrawer(element);
  /** @type {{game: string, asked?: unknown, tiles?: number[]}} `tiles` is missing until the server has answered. */
  let kept = { game: '' };
  let redraw = () => {};

  /** @param {View} view @returns {number[] | undefined} */
  function solutionOf({ me, day, board, result }) {
    if (board?.solved) return board.tiles;
    if (!day || result?.moves === null) return [];
    const game = `${me?.player.id} ${day}`;
    if (game !== kept.game) kept = { game };
    // After a failure it is asked for again with each fresh word on the player, as when the network returns.
    if (!kept.asked || (kept.tiles?.length === 0 && kept.asked !== me?.next_day_at)) {
      const asking = Object.assign(kept, { asked: me?.next_day_at });
      fetchSolution(day).then((tiles) => {
        asking.tiles = tiles;
        redraw();
      });
    }
    return kept.tiles;
  }

  /** @param {string} phase @param {View} view */
  function update(phase, view) {
    redraw = () => update(phase, view);
    const tiles = phase === 'locked' ? solutionOf(view) : [];
    const look = /** @type {const} */ ([LIT_PHASES.includes(phase), characterOf(view)]);
    if (!tiles) draw(null, () => [el('div', { class: 'keepsake' })]);
    else if (tiles.length) draw(tiles, () => [solvedBoard(tiles)]);
    else draw(look, () => [artwork(...look)]);
  }

  return { element, update };
}
