/** Tiles and hints in words, for play without sight. */

import { PLAY, TILE } from '../wording/play.js';
import { SIDES, beside, endsOf, offeredTo } from './pipes.js';

/** @import { BoardView, Hint } from '../device/types.js' */

/** @param {BoardView} board @param {number} tile */
export const placeOf = ({ size }, tile) => TILE.place(Math.floor(tile / size) + 1, (tile % size) + 1);

/**
 * Of a board that is free of leaks but split, all that lacks the source counts as cut off, whoever made it so.
 * @param {BoardView} board @param {number} tile
 */
export const isCutOff = (board, tile) => (board.openEnds ? board.islands[tile] : !board.lit[tile]);

/** @param {number} mask */
const directionsOf = (mask) => TILE.directions.filter((_, side) => mask & SIDES[side].end);

/** @param {number} mask */
function shapeOf(mask) {
  const { end, straight, corner, tee, cross } = TILE.shapes;
  return [end, mask === 5 || mask === 10 ? straight : corner, tee, cross][endsOf(mask).length - 1];
}

/**
 * "row 2, column 3, corner, ends up and right, lit".
 * @param {BoardView} board @param {number} tile @param {Hint | null} [hint]
 */
export function tileLabel(board, tile, hint) {
  const { states } = TILE;
  const parts = [
    placeOf(board, tile),
    tile === board.source && states.source,
    shapeOf(board.tiles[tile]),
    TILE.ends(directionsOf(board.tiles[tile])),
    board.lit[tile] ? states.lit : states.dim,
    board.pins[tile] && states.pinned,
    board.loops[tile] && states.loop,
    isCutOff(board, tile) && states.island,
    hint?.tile === tile && TILE.hinted,
    hint?.because.includes(tile) && TILE.reason,
  ];
  return TILE.label(parts.flatMap((part) => part || []));
}

/**
 * What lies on each side of a tile, which a sighted player takes in at a glance.
 * @param {BoardView} board @param {number} tile
 */
export function describeSides(board, tile) {
  const { wall, joined, open, offered, blank } = TILE.sides;
  const pointedAt = offeredTo(board, tile);
  const found = SIDES.map((side) => {
    const [met, unmet] = board.tiles[tile] & side.end ? [joined, open] : [offered, blank];
    const neighbour = pointedAt & side.end ? met : unmet;
    return beside(board.size, tile, side) < 0 ? wall : neighbour;
  });
  return TILE.around(found);
}

/** @param {BoardView} board @param {Hint} hint "Hint: row 2, column 3 needs ends up and right.", then why. */
export const describeHint = (board, { tile, mask }, why = '') =>
  PLAY.hintSays(placeOf(board, tile), directionsOf(mask), why).trim();
