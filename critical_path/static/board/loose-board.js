/** Boards that belong to no attempt: the tutorial's, a solved day's and the artwork. */

import { survey } from '../engine/network.js';

/** @import { BoardView } from '../device/types.js' */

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

/** @param {string} hex Two digits a tile, as the server sends a board. */
export const tilesOf = (hex) => (hex.match(/../g) ?? []).map((digits) => parseInt(digits, 16));
