/** The coming week: each board drawn with its measures, and the ways to replace one. */

import { endsOf, offeredTo, pipePath } from '../board/pipes.js';
import { button } from '../ui/controls.js';
import { el, fill, redrawer, svg } from '../ui/dom.js';
import { field } from '../ui/form.js';
import { longDay } from '../ui/time.js';
import { newest, ops } from './api.js';
import { askReason } from './changes.js';
import { card, failure, fullDay, quiet, shortDay } from './parts.js';

/** @import { BoardView } from '../device/types.js' */
/** @import { ComingBoard } from './types.js' */

const TILE = 100;

/** @param {string} id Such as `dead_ends`. */
const inWords = (id) => id[0].toUpperCase() + id.slice(1).replaceAll('_', ' ');

/** @param {string} netId @param {number} size @param {string} label */
function drawing(netId, size, label) {
  const tiles = [...netId.split(':')[1]].map((digit) => parseInt(digit, 16));
  const board = /** @type {BoardView} */ (/** @type {unknown} */ ({ size, tiles }));
  const source = (size + 1) * Math.floor(size / 2);
  const drawn = tiles.map((mask, tile) => {
    const [x, y] = [tile % size, Math.floor(tile / size)].map((place) => TILE * (place + 0.5));
    return svg(
      'g',
      { transform: `translate(${x} ${y})` },
      svg('rect', { x: -48, y: -48, width: 96, height: 96, rx: 10 }),
      svg('path', { d: pipePath(mask, offeredTo(board, tile), undefined, tile === source) }),
      tile === source && svg('rect', { class: 'hub', x: -26, y: -26, width: 52, height: 52, rx: 12 }),
      tile !== source && endsOf(mask).length === 1 && svg('circle', { r: 20 }),
    );
  });
  return svg('svg', { viewBox: `0 0 ${TILE * size} ${TILE * size}`, role: 'img', 'aria-label': label }, ...drawn);
}

/** @param {ComingBoard} board */
function measures({ hardest_technique, hard_moments, depth, winding, min_taps }) {
  const rows = Object.entries({
    Hardest: hardest_technique && inWords(hardest_technique),
    'Hard moments': hard_moments,
    Depth: depth,
    Winding: winding?.toFixed(2),
    'Fewest taps': min_taps,
  });
  return el('dl', {}, ...rows.flatMap(([name, value]) => [el('dt', {}, name), el('dd', {}, String(value ?? '–'))]));
}

/** @param {ComingBoard} board */
function reroll({ day, net_id }) {
  const text = 'The day gets a new board of its weekday’s character. That takes a few seconds.';
  const question = { title: `Reroll ${fullDay(day)}`, text, action: 'Reroll' };
  askReason(question, (asking) => ops('POST', `boards/${day}/reroll`, { ...asking, replaces: net_id }));
}

/** @param {ComingBoard} board */
function setBoard({ day, size, net_id }) {
  const text = `It must be ${size}×${size}, have one solution and need no guess. A solved one is dealt afresh.`;
  const input = el('input', { name: 'id', required: true, autocomplete: 'off', spellcheck: 'false' });
  const rows = [field('Net ID', input, `“${size}x${size}:”, then one hex digit a tile.`)];
  const question = { title: `Set the board of ${fullDay(day)}`, text, action: 'Set board', rows };
  askReason(question, (asking, { id }) => ops('PUT', `boards/${day}`, { ...asking, net_id: id, replaces: net_id }));
}

/** @param {ComingBoard} board @param {boolean} solved */
function dayView(board, solved) {
  const { day, size, character, from_pool, net_id, solution } = board;
  const controls = [button('Reroll', () => reroll(board)), button('Set board', () => setBoard(board), 'quiet')];
  controls.forEach((control) => (control.ariaLabel = `${control.textContent} for ${shortDay(day)}`));
  const kind = `${character ? inWords(character) : 'Special'} · ${size}×${size}${from_pool ? ' · from the pool' : ''}`;
  const label = `The board of ${shortDay(day)}, ${solved ? 'solved' : 'as dealt'}`;
  return el(
    'li',
    {},
    el('div', {}, el('h3', {}, longDay(day)), quiet(kind)),
    drawing((solved && solution) || net_id, size, label),
    measures(board),
    el('code', {}, net_id),
    el('div', { class: 'row' }, ...controls),
  );
}

export function weekCard() {
  const [problem, days] = [el('div', { class: 'stack' }), el('div')];
  const solved = el('input', { type: 'checkbox', onchange: draw });
  const redraw = redrawer(days);
  /** @type {ComingBoard[]} */
  let boards = [];

  function draw() {
    redraw([boards, solved.checked], () => [
      boards.length
        ? el('ul', { class: 'week' }, ...boards.map((board) => dayView(board, solved.checked)))
        : quiet('No coming day is stored yet. Is a worker running the jobs?'),
    ]);
  }

  const read = newest((answer) => {
    boards = answer.boards;
    fill(problem);
    draw();
  });
  addEventListener('ops:state', () => read('boards').catch((error) => fill(problem, failure(error))));
  const note = 'Only admins see these. A board is final from 5 minutes before its day opens, at midnight UTC.';
  return card('Coming week', note, el('label', { class: 'tick' }, solved, 'Show them solved'), problem, days);
}
