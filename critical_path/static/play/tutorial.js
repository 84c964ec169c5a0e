/** How to play: a tiny board to solve, with no clock, and the list of controls. */

import { Board, looseBoard } from '../board/board.js';
import { listenTo } from '../board/input.js';
import { tileLabel } from '../board/labels.js';
import { track } from '../device/analytics.js';
import { turned } from '../engine/network.js';
import { announce } from '../ui/announce.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, setText } from '../ui/dom.js';
import { prefer } from '../ui/preferences.js';
import { TILE, TUTORIAL } from '../wording/play.js';

const ANSWER = [9, 5, 4, 3, 13, 12, 1, 6, 2];
/** Each is dealt one tap from right, and lights more of the board, in this order. */
const LESSONS = [3, 5, 7];

/** @param {(solved: boolean) => void} onTurn */
function exampleBoard(onTurn) {
  const tiles = ANSWER.map((mask, tile) => (LESSONS.includes(tile) ? turned(mask, 3) : mask));
  const board = new Board(looseBoard(tiles), TUTORIAL.board);
  function draw() {
    const next = [...LESSONS, ...tiles.keys()].find((tile) => tiles[tile] !== ANSWER[tile]) ?? -1;
    board.draw(looseBoard(tiles), { tile: next, mask: 0, technique: 'edges', because: [] });
  }
  /** @param {number} tile @param {boolean} otherWay */
  function turn(tile, otherWay) {
    const quarters = otherWay ? 3 : 1;
    tiles[tile] = turned(tiles[tile], quarters);
    draw();
    board.spin(tile, quarters);
    const { litCount, solved } = board.view;
    announce(solved ? TUTORIAL.solved : TILE.turned(tileLabel(board.view, tile), litCount, tiles.length));
    onTurn(solved);
  }
  listenTo(board, { turn, pin() {} });
  draw();
  return board.element;
}

function controlsTable() {
  const head = el('tr', {}, ...TUTORIAL.columns.map((name) => el('th', { scope: 'col' }, name)));
  const rows = TUTORIAL.controls.map(([action, ...ways]) =>
    el('tr', {}, el('th', { scope: 'row' }, action), ...ways.map((way) => el('td', {}, way))),
  );
  return el(
    'details',
    {},
    el('summary', {}, TUTORIAL.more),
    el('table', {}, head, ...rows),
    el('p', {}, TUTORIAL.stars),
  );
}

/** @param {boolean} firstTime @param {() => void} onClose */
export function openTutorial(firstTime, onClose) {
  const step = el('p', { class: 'step' }, TUTORIAL.steps[0]);
  const done = button(TUTORIAL.done, () => dialog.close());
  const board = exampleBoard((solved) => {
    setText(step, solved ? TUTORIAL.solved : TUTORIAL.steps[1]);
    done.classList.toggle('primary', solved);
  });
  const body = el('div', { class: 'stack' }, el('p', {}, TUTORIAL.goal), board, step, done, controlsTable());
  const dialog = openDialog({ title: TUTORIAL.title, body, className: 'tutorial', onClose });
  prefer({ taught: true });
  track('tutorial_viewed', { first_time: firstTime });
}
