/** Level Select: every track and puzzle, with the player's best stars. */

import { starRow } from '../results/outcome.js';
import { el } from '../ui/dom.js';
import { moveFocus } from '../ui/gamepad.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { SCREENS } from '../wording/play.js';
import { PRACTICE } from '../wording/practice.js';
import { STATS } from '../wording/stats.js';
import { PERFECT, addressOf, firstNotYetPerfect, loadTracks } from './tracks.js';
import stylesheet from './level-select.css';

/** @import { Puzzle, Track } from './tracks.js' */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {Puzzle} puzzle */
function entry({ id, title, size, stars, started }) {
  const link = el(
    'a',
    { class: 'card level', href: addressOf(id), 'data-size': size, 'data-solved': stars > 0 },
    el('b', {}, title),
    started && el('span', { class: 'level-started' }, PRACTICE.started),
    el('span', { class: 'level-wide muted' }, PRACTICE.tooWide),
    el(
      'span',
      { class: 'level-facts muted' },
      PRACTICE.size(size),
      starRow(stars, stars ? undefined : PRACTICE.unsolved),
    ),
  );
  return el('li', {}, link);
}

/** @param {Track} track */
function trackSection(track) {
  const { title, puzzles } = track;
  const solved = puzzles.filter(({ stars }) => stars).length;
  const allPerfect = puzzles.every(({ stars }) => stars === PERFECT);
  const progress = allPerfect ? PRACTICE.allPerfect : PRACTICE.progress(solved, puzzles.length);
  const offer = firstNotYetPerfect(track);
  return el(
    'section',
    { class: 'track' },
    el('div', { class: 'screen-head' }, el('h2', {}, title), solved > 0 && el('p', { class: 'muted small' }, progress)),
    el('ul', { class: 'levels' }, ...puzzles.map(entry)),
    offer && el('a', { class: 'button', href: addressOf(offer.id) }, PRACTICE.notYetPerfect(offer.title)),
  );
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const direction = ARROWS[event.key];
  // Alt+Left is the browser's own Back.
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  moveFocus(/** @type {HTMLElement} */ (event.target), direction);
}

export async function levelSelectScreen() {
  const [tracks] = await Promise.all([loadTracks(), loadStylesheet(stylesheet)]);
  const stats = el('a', { class: 'button', href: '#practice-stats' }, STATS.title);
  const lead = el('p', { class: 'muted' }, PRACTICE.lead);
  const screen = el(
    'div',
    { class: 'stack level-select', onkeydown: steer },
    el('div', { class: 'screen-head' }, el('h1', {}, SCREENS.levelSelect), stats, lead),
    ...tracks.map(trackSection),
  );
  screen.querySelector('.level')?.setAttribute('data-first-focus', '');
  return screen;
}
