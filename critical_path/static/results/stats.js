/** The stats screens: the streaks, a card for each track and one for all, and for daily play the recent times. */

import { api } from '../device/api.js';
import { config } from '../device/config.js';
import { ICONS, icon } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { clockTime } from '../ui/time.js';
import { STATS } from '../wording/stats.js';
import { recentTimes } from './plot.js';
import stylesheet from './stats.css';

/**
 * @typedef {object} Totals
 * @property {string} title
 * @property {number} solved
 * @property {number} perfect
 * @property {number | null} average_ms
 * @property {number} reworks
 * @property {number} hints
 */

/** @param {number} count */
const figure = (count) => count.toLocaleString('en-US');

/**
 * A streak of 0 is never shown or remarked on: the best one stands in its place.
 * @param {typeof STATS.streak | typeof STATS.perfectStreak} words
 * @param {string} picture
 * @param {number} current
 * @param {number} best
 */
function streakCard(words, picture, current, best) {
  const count = current || best;
  return el(
    'section',
    { class: 'card streak' },
    el('h2', {}, icon(picture), best && !current ? words.best : words.name),
    count > 0 && el('p', {}, el('b', {}, figure(count)), ` ${words.unit(count)}`),
    el('p', { class: 'muted small' }, current ? STATS.best(figure(best)) : words.meaning),
  );
}

/** @param {{perfect_streak: number, best_perfect_streak: number}} stats */
const perfectStreakCard = (stats) =>
  streakCard(STATS.perfectStreak, ICONS.star, stats.perfect_streak, stats.best_perfect_streak);

/** @param {Totals} totals */
function trackCard({ title, solved, perfect, average_ms, reworks, hints }) {
  const figures = [
    [STATS.solved, figure(solved)],
    [STATS.perfect, `${figure(perfect)} / ${figure(solved)}`],
    [STATS.average, clockTime(average_ms ?? 0)],
    [STATS.reworks, figure(reworks)],
    [STATS.hints, figure(hints)],
  ].map(([name, value]) => el('div', {}, el('dt', {}, name), ' ', el('dd', {}, value)));
  const body = solved ? el('dl', {}, ...figures) : el('p', { class: 'muted small' }, STATS.nothingSolved);
  return el('section', { class: 'card totals' }, el('h2', {}, title), body);
}

/** @param {{tracks: Totals[], all: Totals}} stats @param {string} allTitle */
function trackCards({ tracks, all }, allTitle) {
  return el('div', { class: 'track-cards' }, ...[...tracks, { ...all, title: allTitle }].map(trackCard));
}

/** @param {'#stats' | '#practice-stats'} here */
function heading(here) {
  const links = [
    ['#stats', STATS.kinds.daily],
    ['#practice-stats', STATS.kinds.practice],
  ].map(([href, name]) => el('a', { class: 'button', href, 'aria-current': href === here && 'page' }, name));
  const kinds = config.practice && el('nav', { class: 'kinds', 'aria-label': STATS.kinds.label }, ...links);
  const which = here !== '#stats' && el('span', { class: 'visually-hidden' }, STATS.ofPractice);
  return el('div', { class: 'screen-head' }, el('h1', {}, STATS.title, which), kinds);
}

/** @param {string} path */
async function load(path) {
  const [stats] = await Promise.all([api('GET', path), loadStylesheet(stylesheet)]);
  return stats;
}

/** @param {import('../device/types.js').Me} me Its streak counts a win that is still being saved, as the tile's does. */
export async function dailyStatsScreen(me) {
  const stats = await load('/api/stats');
  return el(
    'div',
    { class: 'stack stats' },
    heading('#stats'),
    el(
      'div',
      { class: 'streaks' },
      streakCard(STATS.streak, ICONS.flame, me.streak, me.best_streak),
      perfectStreakCard(stats),
    ),
    trackCards(stats, STATS.all.daily),
    stats.recent.length > 0 && recentTimes(stats.recent),
  );
}

export async function practiceStatsScreen() {
  const stats = await load('/api/practice/stats');
  return el(
    'div',
    { class: 'stack stats' },
    heading('#practice-stats'),
    el('p', { class: 'muted' }, STATS.practiceLead),
    perfectStreakCard(stats),
    trackCards(stats, STATS.all.practice),
  );
}
