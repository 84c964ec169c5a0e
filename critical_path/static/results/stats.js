/** The stats screens: the streaks, a card for each track and one for all, and for daily play the recent times. */

import { api } from '../device/api.js';
import { address, config } from '../device/config.js';
import { ICONS, icon } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { clockTime } from '../ui/time.js';
import { figure, fromCatalog, t, words } from '../wording/words.js';
import { lampChain, perfectRing } from './gauges.js';
import { recentTimes } from './plot.js';
import stylesheet from './stats.css';

/** @import { Me } from '../device/types.js' */

/**
 * @typedef {object} Totals
 * @property {string} id
 * @property {string} title
 * @property {number} solved
 * @property {number} perfect
 * @property {number | null} average_ms
 * @property {number} reworks
 * @property {number} hints
 */

/** A number in any script, with the marks between its groups of digits. */
const NUMBER = /(\p{Nd}(?:.?\p{Nd})*)/u;

/** @param {string} phrase */
const withNumberLarge = (phrase) => phrase.split(NUMBER).map((part, place) => (place % 2 ? el('b', {}, part) : part));

/**
 * A streak of 0 is never shown or remarked on: the best one stands in its place.
 * @param {'streak' | 'perfects'} kind
 * @param {number} current
 * @param {number} best
 */
function streak(kind, current, best) {
  const key = `stats-${kind}`;
  const count = current || best;
  const isPerfect = kind === 'perfects';
  return el(
    'section',
    { class: 'streak' },
    el('h2', {}, icon(isPerfect ? ICONS.star : ICONS.flame), t(best && !current ? `${key}-best` : key)),
    el(
      'p',
      { class: 'streak-count' },
      ...(count ? withNumberLarge(t(`${key}-count`, { count })) : [t(`${key}-first`)]),
    ),
    lampChain(count, isPerfect),
    el(
      'p',
      { class: 'muted small' },
      current && best > current ? t('stats-best', { count: best }) : t(`${key}-meaning`),
    ),
  );
}

/** @param {{perfect_streak: number, best_perfect_streak: number}} stats */
const perfectStreak = (stats) => streak('perfects', stats.perfect_streak, stats.best_perfect_streak);

/** @param {Totals} totals @param {string} [note] @param {boolean} [isSum] */
function trackCard({ title, solved, perfect, average_ms, reworks, hints }, note, isSum = false) {
  const figures = [
    [t('stats-solved'), figure(solved)],
    [t('stats-perfect'), t('stats-out-of', { part: perfect, whole: solved })],
    [t('stats-average'), clockTime(average_ms ?? 0)],
    [t('stats-reworks'), figure(reworks)],
    [t('stats-hints'), figure(hints)],
  ].map(([name, value]) => el('div', {}, el('dt', {}, name), ' ', el('dd', {}, value)));
  const head = el('div', {}, el('h2', {}, el('bdi', {}, title)), note && el('p', { class: 'muted small' }, note));
  return el(
    'section',
    { class: 'card totals', 'data-sum': isSum },
    el('div', { class: 'totals-head' }, perfectRing(perfect / solved), head),
    el('dl', {}, ...figures),
  );
}

/**
 * A track that has not been played is only named, and a sum that would repeat the one card is left out.
 * @param {{tracks: Totals[], all: Totals}} stats
 * @param {'daily' | 'practice'} kind
 */
function trackCards({ tracks, all }, kind) {
  const noteOn = (/** @type {string} */ id) =>
    kind === 'daily' && words.has(`stats-days-${id}`) ? t(`stats-days-${id}`) : '';
  const played = tracks.filter(({ solved }) => solved);
  const ahead = tracks
    .filter(({ solved }) => !solved)
    .map(({ id, title }) => el('li', {}, el('b', {}, el('bdi', {}, title)), ' ', noteOn(id)));
  return el(
    'div',
    { class: 'track-cards' },
    ...played.map((track) => trackCard(track, noteOn(track.id))),
    played.every(({ solved }) => solved < all.solved) && trackCard({ ...all, title: t(`stats-all-${kind}`) }, '', true),
    ahead.length > 0 &&
      el('div', { class: 'ahead small muted' }, el('p', {}, t('stats-ahead')), el('ul', {}, ...ahead)),
  );
}

/** @param {'daily' | 'practice'} kind @param {string | null} href */
function invitation(kind, href) {
  return el(
    'section',
    { class: 'stats-invitation' },
    el('h2', {}, t(`stats-empty-${kind}`)),
    el('p', { class: 'muted' }, t(`stats-empty-${kind}-why`)),
    href && el('a', { class: 'button primary', href }, t(`stats-empty-${kind}-action`)),
  );
}

/** @param {'#stats' | '#practice-stats'} here */
function heading(here) {
  const links = [
    ['#stats', t('stats-daily')],
    ['#practice-stats', t('screen-practice')],
  ].map(([href, name]) => el('a', { class: 'button', href, 'aria-current': href === here && 'page' }, name));
  const kinds = config.practice && el('nav', { class: 'kinds', 'aria-label': t('stats-kinds') }, ...links);
  const title = el('h1', { 'aria-label': here !== '#stats' && t('stats-practice-title') }, t('stats-title'));
  return el('div', { class: 'screen-head' }, title, kinds);
}

/** @param {string} path @param {Me} me */
async function load(path, me) {
  const [stats] = await Promise.all([
    api('GET', path, undefined, { player: me.player.id }),
    loadStylesheet(stylesheet),
  ]);
  return stats;
}

/** @param {Me} me Its streak counts a win that is still being saved, as the tile's does. */
export async function dailyStatsScreen(me) {
  const stats = await load('/api/stats', me);
  return el(
    'div',
    { class: 'stack stats' },
    heading('#stats'),
    el('div', { class: 'slab streaks' }, streak('streak', me.streak, me.best_streak), perfectStreak(stats)),
    stats.all.solved ? trackCards(stats, 'daily') : invitation('daily', me.today ? null : address('/play')),
    stats.recent.length > 0 && recentTimes(stats.recent),
  );
}

/** @param {Me} me */
export async function practiceStatsScreen(me) {
  const stats = await load('/api/practice/stats', me);
  for (const track of stats.tracks) track.title = fromCatalog('track', track.id, track.title);
  return el(
    'div',
    { class: 'stack stats' },
    heading('#practice-stats'),
    el('div', { class: 'slab streaks' }, perfectStreak(stats)),
    stats.all.solved > 0 && el('p', { class: 'muted small' }, t('stats-practice-lead')),
    stats.all.solved ? trackCards(stats, 'practice') : invitation('practice', '#practice'),
  );
}
