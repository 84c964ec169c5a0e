/** Level Select: each track is a pipe that winds through its puzzles, and a solved one is a lit lamp. */

import { starRow } from '../results/outcome.js';
import { el } from '../ui/dom.js';
import { moveFocus } from '../ui/gamepad.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { figure, t } from '../wording/words.js';
import { forgetPlace, keepPlace, placeOf } from './place.js';
import { PERFECT, addressOf, firstNotYetPerfect, loadTracks } from './tracks.js';
import stylesheet from './level-select.css';

/** @import { Puzzle, Track } from './tracks.js' */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

addEventListener('hashchange', forgetPlace);

/** @param {Puzzle} puzzle @param {number} place @param {boolean} isNext */
function entry({ id, title, size, stars, started }, place, isNext) {
  const link = el(
    'a',
    { class: 'level', href: addressOf(id), 'data-puzzle': id, 'data-size': size },
    el('span', { class: 'level-lamp', 'aria-hidden': true }, figure(place + 1)),
    el('b', { dir: 'auto' }, title),
    started && el('span', { class: 'level-started' }, t('practice-started')),
    el(
      'span',
      { class: 'level-facts muted' },
      el('span', {}, t('stats-size', { size })),
      stars ? starRow(stars) : el('span', { class: 'visually-hidden' }, t('practice-unsolved')),
    ),
    el('span', { class: 'level-wide muted' }, t('practice-too-wide')),
  );
  const item = el('li', { 'data-solved': stars > 0, 'data-started': started, 'data-next': isNext }, link);
  item.style.setProperty('--place', String(place));
  return item;
}

/** @param {Puzzle} puzzle @param {string} label @param {string} [kind] */
const wayTo = ({ id }, label, kind = '') =>
  el('a', { class: `button ${kind}`, href: addressOf(id), 'data-puzzle': id }, label);

/** @param {Puzzle} puzzle */
function shortcut(puzzle) {
  const way = wayTo(puzzle, puzzle.started ? t('screen-resume') : t('practice-next'), 'primary');
  const title = el('b', { id: 'up-next' }, el('bdi', {}, puzzle.title));
  way.setAttribute('aria-describedby', title.id);
  return el(
    'div',
    { class: 'card up-next' },
    el('p', {}, el('span', { class: 'eyebrow' }, t('practice-up-next')), ' ', title),
    way,
  );
}

/** @param {Track} track @param {Puzzle} [next] */
function trackSection(track, next) {
  const { title, puzzles } = track;
  const solved = puzzles.filter(({ stars }) => stars).length;
  const allPerfect = puzzles.every(({ stars }) => stars === PERFECT);
  const total = puzzles.length;
  const count = solved ? t('practice-progress', { solved, total }) : t('practice-puzzles', { count: total });
  const offer = firstNotYetPerfect(track);
  const progress = el('p', { class: 'muted small' }, allPerfect ? t('practice-all-perfect') : count);
  return el(
    'section',
    { class: 'track' },
    el('div', { class: 'screen-head' }, el('h2', { dir: 'auto' }, title), progress),
    el('ol', { class: 'slab levels' }, ...puzzles.map((puzzle, place) => entry(puzzle, place, puzzle === next))),
    offer && wayTo(offer, t('practice-not-yet-perfect', { title: offer.title })),
  );
}

/**
 * A puzzle that waits, else the first unsolved one past the furthest that is solved, else any that was skipped.
 * @param {Puzzle[]} puzzles
 */
function upNext(puzzles) {
  const furthest = puzzles.findLastIndex(({ stars }) => stars);
  const waiting = puzzles.findLast(({ started, stars }) => started && !stars);
  return waiting ?? puzzles[furthest + 1] ?? puzzles.find(({ stars }) => !stars);
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const direction = ARROWS[event.key];
  // Alt+Left is the browser's own Back.
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  moveFocus(/** @type {HTMLElement} */ (event.target), direction);
}

/** @param {string} player @param {MouseEvent} event */
function noteWayOut(player, event) {
  /** @type {HTMLElement | null} */
  const link = /** @type {Element} */ (event.target).closest('[data-puzzle]');
  if (link) keepPlace(player, link.dataset.puzzle ?? '', link.getBoundingClientRect().top);
}

/** @param {import('../device/types.js').Me} me */
export async function levelSelectScreen({ player: { id: player } }) {
  const [tracks] = await Promise.all([loadTracks(player), loadStylesheet(stylesheet)]);
  const puzzles = tracks.flatMap((track) => track.puzzles);
  const next = upNext(puzzles);
  const underWay = puzzles.some(({ stars, started }) => stars || started);
  const stats = el('a', { class: 'button', href: '#practice-stats' }, t('stats-title'));
  const lead = el('p', { class: 'muted' }, t('practice-lead'));
  const screen = el(
    'div',
    { class: 'stack level-select', onkeydown: steer, onclick: (event) => noteWayOut(player, event) },
    el('div', { class: 'screen-head' }, el('h1', {}, t('screen-level-select')), stats, lead),
    underWay && next && shortcut(next),
    ...tracks.map((track) => trackSection(track, next)),
  );
  const place = placeOf(player);
  const left = place && screen.querySelector(`.level[data-puzzle="${CSS.escape(place.puzzle)}"]`);
  (left ?? screen.querySelector('.level'))?.setAttribute('data-first-focus', left ? String(place.top) : '');
  return screen;
}
