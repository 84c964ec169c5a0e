/** The lesson of how-to-play: a tiny board, solved from the walls inward in four steps. */

import { looseBoard } from '../board/loose-board.js';
import { turned } from '../engine/network.js';

/** @import { Change } from '../device/types.js' */

export const STEPS = /** @type {const} */ (['wall', 'neighbour', 'pin', 'finish']);
/** @typedef {(typeof STEPS)[number]} Step */

const DEALT = [3, 1, 8, 6, 13, 13, 1, 6, 2];
const ANSWER = [9, 4, 8, 3, 13, 14, 1, 6, 2];
const CORNER = 0;
const LAMP = 1;
/** What the first two steps join up. */
const RUN = [CORNER, LAMP, 3];

/**
 * @typedef {object} Lesson
 * @property {Step | null} step Null once the board is solved.
 * @property {number[]} tiles
 * @property {boolean[]} pins
 * @property {Move} [change] The last move that was taken.
 */
/** @typedef {Exclude<Change, {kind: 'reset'}>} Move */

/** @type {Lesson} */
export const NEW_LESSON = { step: 'wall', tiles: DEALT, pins: DEALT.map(() => false) };

/** @param {number[]} tiles @param {number} tile */
export const isRight = (tiles, tile) => tiles[tile] === ANSWER[tile];

/** The tile that the step is about, or -1 at the end. @param {Lesson} lesson */
export const tileOf = ({ step, tiles }) =>
  step === 'pin' ? LAMP : tiles.findIndex((_, tile) => !isRight(tiles, tile));

/** @param {Lesson} lesson @param {Move} move @returns {string | null} The key of the words that say why not. */
export function refusalOf(lesson, { kind, tile }) {
  const { step, pins } = lesson;
  if (kind === 'turn' && pins[tile]) return 'play-refused-pinned';
  if (step === 'finish') return null;
  if (tile !== tileOf(lesson) || (kind === 'pin' && step !== 'pin')) return 'tutorial-elsewhere';
  return kind === 'turn' && step === 'pin' ? 'tutorial-hold-longer' : null;
}

/** @param {Step | null} step @param {number[]} tiles @returns {Step | null} */
function nextStep(step, tiles) {
  if (step === 'wall') return isRight(tiles, CORNER) ? 'neighbour' : 'wall';
  if (step === 'neighbour') return isRight(tiles, LAMP) ? 'pin' : 'neighbour';
  return tiles.every((_, tile) => isRight(tiles, tile)) ? null : 'finish';
}

/** @param {Lesson} lesson @param {Move} move One that is not refused. @returns {Lesson} */
export function lessonAfter(lesson, move) {
  const [tiles, pins] = [[...lesson.tiles], [...lesson.pins]];
  if (move.kind === 'turn') tiles[move.tile] = turned(tiles[move.tile], move.quarters);
  else pins[move.tile] = move.on;
  return { step: nextStep(lesson.step, tiles), tiles, pins, change: move };
}

/** The board to draw, and the outline on the step's tile, which is drawn as a hint. @param {Lesson} lesson */
export function pictureOf(lesson) {
  const { step, tiles, pins } = lesson;
  const view = { ...looseBoard(tiles), pins };
  const isJoined = step === 'pin' || step === 'finish';
  view.groups = view.lit.map((lit, tile) => (isJoined && !lit && RUN.includes(tile) ? 0 : -1));
  const hint = step && {
    tile: tileOf(lesson),
    mask: 0,
    technique: /** @type {const} */ ('edges'),
    because: [],
    ruled_out: [],
  };
  return { view, hint };
}
